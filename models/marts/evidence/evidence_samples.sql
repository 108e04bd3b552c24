with samples as (
    select * replace (cast(first_date as date) as first_date, cast(last_date as date) as last_date)
    from {{ ref('samples_in_force') }}
),

-- By dates, not names: declaring a holdout after looking at it does not make it fresh.
looks as (
    select
        samples.sample,
        ledger.look,
        ledger.examined_at
    from samples
    inner join {{ ref('evidence_ledger') }} as ledger
        on
            samples.data in ('all', ledger.data)
            and samples.first_date <= ledger.last_date
            and samples.last_date >= ledger.first_date
    where
        ledger.is_simulated in (select now.is_simulated from {{ ref('examinations') }} as now)
        and not exists (
            select 1
            from unnest(from_json(ledger.withheld, '[["date"]]')) as withheld (period)
            where
                withheld.period[1] <= greatest(samples.first_date, ledger.first_date)
                and withheld.period[2] >= least(samples.last_date, ledger.last_date)
        )
)

select
    samples.sample,
    samples.status,
    samples.data,
    samples.first_date,
    samples.last_date,
    count(distinct looks.look) as n_looks,
    count(distinct looks.examined_at) as n_occasions,
    min(looks.examined_at) as first_examined_at
from samples
left join looks on samples.sample = looks.sample
group by all
