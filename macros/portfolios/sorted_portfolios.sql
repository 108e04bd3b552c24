{# Returns, turnover and costs of every portfolio of every signal under every spec, in batches.
   See sort_holdings for `signals` and `signal_values`. #}
{% macro sorted_portfolios(specs, signals, signal_values, batch_size=28) %}
    {% set tables = anomaly_warehouse.sort_tables() %}
    {{ anomaly_warehouse.no_rows('portfolios') }}
    {% for alike in anomaly_warehouse.specs_by_assignment(specs) %}
        {% for batch in signals | batch(batch_size) %}
            {{ anomaly_warehouse.next_batch() }}
            select * from (
                {{ anomaly_warehouse.portfolio_batch(alike, batch, signal_values, tables) }}
            )
        {% endfor %}
    {% endfor %}
{% endmacro %}


{# With target weights w and last month's drifted weights d, the trade is sum |w - d|, which is
   sum w + sum d - 2 sum min(w, d). Only stocks that stay have a min(w, d), so no outer join of
   two months' holdings is needed. The same holds with each term times the half-spread. #}
{% macro portfolio_batch(specs, signals, signal_values, tables) %}
    {% set spec = specs[0] %}
    {% set weightings = specs | map(attribute='weighting') | unique | list %}
    {% set indexes = range(1, signals | length + 1) %}
    {# A cell numbers a month's portfolio. The remainders below change no number, but tell DuckDB
       that it can group in an array. #}
    {% set stride = spec.n * spec.size_groups + 1 %}
    with {{ anomaly_warehouse.sort_holdings(spec, signals, signal_values, tables) }},

    book as materialized (
        select
            stock_month,
            month_index,
            month_index * {{ stride }} as first_cell,
            half_spread,
            is_spread_imputed,
            late_payoff,
            late_payoff_month_index,
            {% for w in weightings %}
                {{ w }}_weight,
                {{ w }}_weight * next_return as {{ w }}_gain,
                {{ w }}_weight * half_spread as {{ w }}_toll,
                {{ w }}_weight * (1 + next_return) * next_half_spread as {{ w }}_next_toll,
            {% endfor %}
            {% for i in indexes %}portfolio_{{ i }}, {% endfor %}
        from holdings
        where next_return is not null
    ),

    totals as materialized (
        {% for i in indexes %}
            select
                {{ i }} as signal, first_cell + portfolio_{{ i }} % {{ stride }} as cell,
                {%- for w in weightings %}
                    count({{ w }}_weight) as {{ w }}_count, sum({{ w }}_weight) as {{ w }}_weight,
                    sum({{ w }}_gain) as {{ w }}_gain, sum({{ w }}_toll) as {{ w }}_toll,
                    sum({{ w }}_next_toll) as {{ w }}_next_toll,
                {%- endfor %}
            from book
            group by cell
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ),

    cells as materialized (
        select
            now.*,
            now.cell // {{ stride }} as month_index,
            now.cell % {{ stride }} as portfolio,
            {% for w in weightings %}
                nullif(before.{{ w }}_weight + before.{{ w }}_gain, 0) as {{ w }}_drifted,
                now.{{ w }}_weight / {{ w }}_drifted as {{ w }}_scale,
                before.{{ w }}_next_toll as {{ w }}_drifted_toll,
            {% endfor %}
        from totals as now
        left join totals as before
            on now.signal = before.signal and now.cell = before.cell + {{ stride }}
        where now.cell is not null
    ),

    -- stay_<i> is a stock's portfolio if it was there last month too, else zero.
    stayers as materialized (
        select
            now.first_cell,
            now.half_spread,
            {% for w in weightings %}
                coalesce(now.{{ w }}_weight, 0) as {{ w }}_target,
                coalesce(before.{{ w }}_weight + before.{{ w }}_gain, 0) as {{ w }}_held,
            {% endfor %}
            {% for i in indexes %}
                now.portfolio_{{ i }} * (now.portfolio_{{ i }} = before.portfolio_{{ i }})::utinyint
                    as stay_{{ i }},
            {% endfor %}
        from book as now
        inner join book as before on now.stock_month = before.stock_month + 1
    ),

    kept as (
        {% for i in indexes %}
            select
                {{ i }} as signal, cell,
                {%- for w in weightings %}
                    {#- Twice the lesser of the two, which is faster than least(). #}
                    {%- set both = '(@_target + @_held * @_scale - abs(@_target - @_held * @_scale))'
                        | replace('@', w) %}
                    sum({{ both }}) / 2 as {{ w }}_kept,
                    sum({{ both }} * half_spread) / 2 as {{ w }}_kept_toll,
                {%- endfor %}
            from stayers
            inner join cells on signal = {{ i }} and first_cell + stay_{{ i }} = cell
            group by cell
            {{ 'union all' if not loop.last }}
        {% endfor %}
    ),

    -- Rare rows, so they are unnested: exits booked after the month held, and imputed spreads.
    rare as (
        select
            * exclude ({% for i in indexes %}portfolio_{{ i }}{{ ', ' if not loop.last }}{% endfor %}),
            unnest([{{ indexes | join(', ') }}]) as signal,
            unnest([portfolio_{{ indexes | join(', portfolio_') }}]) as portfolio
        from book
        where late_payoff != 0 or (is_spread_imputed and half_spread is not null)
    ),

    late as (
        select
            signal,
            portfolio,
            rare.late_payoff_month_index - 1 as month_index,
            {% for w in weightings %}
                sum((rare.{{ w }}_weight + rare.{{ w }}_gain) * late_payoff / cells.{{ w }}_weight)
                    as {{ w }}_late,
            {% endfor %}
        from rare
        inner join cells using (signal, month_index, portfolio)
        where late_payoff != 0
        group by signal, portfolio, rare.late_payoff_month_index
    ),

    imputed as (
        select
            signal,
            month_index,
            portfolio,
            {% for w in weightings %}
                sum({{ w }}_weight) as {{ w }}_imputed,
            {% endfor %}
        from rare
        where is_spread_imputed
        group by signal, month_index, portfolio
    ),

    measured as materialized (
        select *
        from cells
        left join kept using (signal, cell)
        left join late using (signal, month_index, portfolio)
        left join imputed using (signal, month_index, portfolio)
    )

    {% for alike in specs %}
        {% set w = alike.weighting %}
        select
            [{% for signal in signals %}{{ anomaly_warehouse.text(signal.name) }}, {% endfor %}][signal]
                as characteristic,
            {{ anomaly_warehouse.text(alike.sort_spec) }} as sort_spec,
            portfolio,
            {{ anomaly_warehouse.month_end_of('month_index + 1') }} as month_end,
            (portfolio - 1) // {{ spec.n }} + 1 as size_group,
            {{ spec.size_groups }} as n_size_groups,
            case (portfolio - 1) % {{ spec.n }} when 0 then 'bottom' when {{ spec.n - 1 }} then 'top' end
                as leg,
            {{ w }}_gain / {{ w }}_weight + coalesce({{ w }}_late, 0) as gross_return,
            -- greatest() only absorbs rounding, in a month without trades.
            case
                when {{ w }}_drifted is null then 1
                else greatest(2 - 2 * coalesce({{ w }}_kept, 0) / {{ w }}_weight, 0)
            end as turnover,
            case
                when {{ w }}_toll is not null then greatest(
                    {{ w }}_toll / {{ w }}_weight + case
                        when {{ w }}_drifted is null then 0
                        else coalesce({{ w }}_drifted_toll, 0) / {{ w }}_drifted
                            - 2 * coalesce({{ w }}_kept_toll, 0) / {{ w }}_weight
                    end,
                    0
                )
            end as cost,
            case
                when {{ w }}_toll is not null then coalesce({{ w }}_imputed, 0) / {{ w }}_weight
            end as imputed_spread_share,
            {{ w }}_count as n_stocks
        from measured
        where {{ w }}_weight > 0
        {{ 'union all' if not loop.last }}
    {% endfor %}
{% endmacro %}
