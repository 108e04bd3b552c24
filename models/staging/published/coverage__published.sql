with expected (item, folder) as (
    values
    ('F-F_Research_Data_Factors, monthly', 'french'),
    ('F-F_Research_Data_Factors, daily', 'french'),
    ('F-F_Research_Data_5_Factors_2x3, monthly', 'french'),
    ('F-F_Momentum_Factor, monthly', 'french'),
    ('osap returns', 'osap'),
    ('jkp returns', 'jkp'),
    ('vix', 'macro'),
    ('recession', 'macro'),
    ('liquidity_innovation', 'macro')
),

present as (
    select
        dataset || ', ' || frequency as item,
        format(
            '{} to {}, vintage {}',
            min(dates[1]), max(dates[-1]), coalesce(max(vintage), 'not stated')
        ) as detail,
    from {{ ref('stg_french__series') }}
    where series is not null and frequency != 'annual'
    group by dataset, frequency

    union all

    select
        source || ' returns' as item,
        format('{} series, {} with a publication date', count(*), count(published_on)) as detail,
    from {{ ref('stg_published__documentation') }}
    group by source

    union all

    select
        series as item,
        format('{} to {}', min(date), max(date)) as detail,
    from {{ ref('stg_macro__series') }}
    group by series
)

select
    'published' as area,
    coalesce(present.item, expected.item) as item,
    present.item is not null as is_available,
    coalesce(
        present.detail,
        format('Not in {0}/. `anomalies download {0}` fetches it.', expected.folder)
    ) as detail,
from expected
full join present on expected.item = present.item
