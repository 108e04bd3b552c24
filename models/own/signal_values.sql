{{ config(materialized='batched') }}

{% set batches = anomaly_warehouse.rows_of(ref('own_signals'))
    | map(attribute='ranking_batch') | unique | sort %}

{% for batch in batches or [0] %}
    {{ anomaly_warehouse.next_batch() if not loop.first }}
    select * from (
        with matched as (
            select
                signals.signal,
                signals.signal_number,
                matches.security_id,
                given.known_on,
                given.value,
                {{ anomaly_warehouse.month_index('given.known_on') }} as first_month,
                first_month + signals.stale_after_months as stale_month
            from {{ ref('input_own_signals') }} as given
            inner join {{ ref('own_signals') }} as signals on given.signal = signals.signal
            inner join {{ ref('signal_matches') }} as matches
                on
                    given.identifier_kind = matches.identifier_kind
                    and given.identifier = matches.identifier
                    and given.known_on = matches.known_on
            where
                signals.ranking_batch = {{ batch }}
                and matches.security_id is not null
                and given.value is not null
        ),

        -- A value serves until it goes stale, the next one's month begins, or the prices end.
        spells as (
            select
                *,
                case
                    when
                        lead(known_on) over in_time = known_on
                        and lead(value) over in_time != value
                        then {{ anomaly_warehouse.refuse(
                            'two identifiers name the security {} on {}, with different values of '
                            ~ '{}. Keep one of them.',
                            ['security_id', 'known_on', 'signal'],
                            file_name="'signals/'",
                        ) }}
                    else least(
                        stale_month,
                        lead(first_month) over in_time,
                        (select coalesce(max(month_index), 0) + 1 from {{ ref('market_months') }})
                    )
                end as end_month
            from matched
            window in_time as (partition by signal_number, security_id order by known_on)
        ),

        months as (
            select
                signal_number,
                security_id,
                known_on,
                value,
                unnest(range(first_month, end_month)) as month_index
            from spells
        )

        select
            months.signal_number,
            stocks.stock_row,
            months.known_on,
            months.value,
            {{ anomaly_warehouse.mid_rank('count(*) over whole_month') }} as rank
        from months
        inner join {{ ref('signal_stocks') }} as stocks
            on months.security_id = stocks.security_id and months.month_index = stocks.month_index
        -- An earlier value must not be held into a sealed period either.
        where not {{ anomaly_warehouse.is_sealed('last_day(stocks.month_end + 1)', "'own'") }}
        window
            by_value as (
                partition by months.signal_number, stocks.month_index order by months.value
            ),
            whole_month as (by_value rows between unbounded preceding and unbounded following)
        order by months.signal_number
    )
{% endfor %}
