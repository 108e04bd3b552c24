with models (factor_model, french_needs, universe_needs) as (
    values
    ('capm', 'the monthly three-factor file', 'two months of stock prices'),
    ('ff3', 'the monthly three-factor file', 'market caps and book equity for 30 stocks'),
    (
        'ff5',
        'the monthly five-factor file',
        'market caps, book equity, sales, costs and two years of assets for 30 stocks'
    ),
    (
        'ff5_umd',
        'the monthly five-factor and momentum files',
        'the five factors and a year of returns'
    )
),

spans as (
    select
        factor_set,
        factor_model,
        format('{} months, {} to {}.', count(*), min(month_end), max(month_end)) as span
    from {{ ref('factor_returns') }}
    group by factor_set, factor_model
),

applied as (
    select
        frequencies.frequency,
        count(factors.date) filter (where factors.factor_set = 'french') as n_french,
        count(factors.date) filter (where factors.factor_set = 'universe') as n_universe
    from (values ('daily'), ('monthly')) as frequencies (frequency)
    left join {{ ref('applied_factors') }} as factors
        on
            frequencies.frequency = factors.frequency
            and factors.month_index in (
                select months.month_index from {{ ref('market_months') }} as months
            )
    group by frequencies.frequency
)

select
    'factors' as area,
    sets.factor_set || ' ' || models.factor_model as item,
    spans.span is not null as is_available,
    case
        when spans.span is not null then spans.span
        when sets.factor_set = 'french' then 'Needs ' || models.french_needs || ' in french/.'
        else 'Needs ' || models.universe_needs || '.'
    end as detail
from models
cross join (values ('french'), ('universe')) as sets (factor_set)
left join spans on sets.factor_set = spans.factor_set and models.factor_model = spans.factor_model

union all

select
    'factors' as area,
    'French factors for your stocks' as item,
    factor_set = 'french' as is_available,
    concat(
        coalesce('Factors come from your universe: ' || why_not_french || '.', 'They apply.'),
        (
            select
                format(
                    ' The monthly return of your market has correlation {:.2f} with theirs.',
                    compared.correlation
                )
            from {{ ref('factor_comparison') }} as compared
            where compared.frequency = 'monthly' and compared.factor = 'mkt_rf'
        ),
        ' The var factor_source overrides the choice.'
    ) as detail
from {{ ref('market_factor_set') }}

union all

select
    'factors' as area,
    frequency || ' factors for characteristics' as item,
    n_french + n_universe > 0 as is_available,
    format('{} dates from the French files, {} from your universe.', n_french, n_universe) as detail
from applied

union all

select
    'factors' as area,
    'risk-free rate' as item,
    count(*) > 0 as is_available,
    coalesce(
        'From the French files through ' || max(date) || ', then held at its last value.',
        'No French factor file: the rate is zero.'
    ) as detail
from {{ ref('library_factors') }}
where factor = 'rf'

union all

select
    'factors' as area,
    'value-weighted universe market' as item,
    coalesce(bool_and(is_value_weighted), false) as is_available,
    format(
        'Equal-weighted in {} of {} months, in which most stocks have no market cap.',
        count(distinct month_index) filter (where not is_value_weighted),
        count(distinct month_index)
    ) as detail
from {{ ref('factor_holdings') }}

union all

select
    'factors' as area,
    'liquidity innovation' as item,
    count(coalesce(published_innovation, built_innovation)) > 0 as is_available,
    format(
        'In {} months the series of Pastor and Stambaugh in macro/, a full-sample fit for US '
        || 'stocks. In {} others one built from your daily volume and market caps.',
        count(published_innovation),
        count(built_innovation) filter (where published_innovation is null)
    ) as detail
from {{ ref('liquidity_innovations') }}
