with months as (
    select
        count(*) as n_months,
        count(*) filter (where stage = 'holdout') as n_holdout,
        coalesce(min(len(features)), 0) as fewest_features,
        coalesce(max(len(features)), 0) as most_features
    from {{ ref('arbitrage_months') }}
),

screens as (
    select
        count(*) as n_months,
        count(size_breakpoint) as n_sized,
        count(*) filter (where n_breakpoints = 2) as n_with_nyse
    from (
        select
            max(size_breakpoint) as size_breakpoint,
            count(distinct size_breakpoint) as n_breakpoints
        from {{ ref('arbitrage_universes') }}
        group by month_end
    ) as universes
),

fits as (
    select
        count(*) as n_fits,
        count(*) filter (where is_formed) as n_formed,
        count(reason) filter (where is_formed) as n_adjusted,
        count(*) filter (where family != 'linear') as n_tree_fits,
        count(*) filter (where family != 'linear' and is_formed) as n_tree_books
    from {{ ref('arbitrage_fits') }}
),

choices as (
    select
        count(*) as n_selected,
        count(*) filter (where selection_basis = 'gross') as n_by_gross
    from {{ ref('arbitrage_trial_ranks') }}
    where is_selected
),

costs as (
    select
        count(gross_return) as n_months,
        count(cost) as n_costed
    from {{ ref('arbitrage_paths') }}
)

select
    'arbitrage' as area,
    unnest([
        {
            'item': 'arbitrage portfolios',
            'is_available': fits.n_formed > 0,
            'detail': case
                when screens.n_months = 0 then 'No stock-level data.'
                when months.n_months = 0
                    then format(
                        'No month has {} stocks that pass the screens, which need {} months of '
                        || 'history. See arbitrage_universes.',
                        settings.min_stocks, settings.window_months + 1
                    )
                else format(
                    '{} of {} model-months have a book, {} of them adjusted. arbitrage_fits gives '
                    || 'the reasons.{}',
                    fits.n_formed, fits.n_fits, fits.n_adjusted,
                    if(
                        settings.is_paper_comparable,
                        ' Paper-comparable: stocks need next month''s return.', ''
                    )
                )
            end
        },
        {% set n_features = anomaly_warehouse.arbitrage_feature_names() | length %}
        {
            'item': 'all features',
            'is_available': months.most_features = {{ n_features }},
            'detail': format(
                'Months use from {} to {} of the {{ n_features }}. See arbitrage_features.',
                months.fewest_features, months.most_features
            )
        },
        {
            'item': 'size screens',
            'is_available': screens.n_sized > 0,
            'detail': format(
                '{} of {} months have the market caps for a size screen, and {} a separate NYSE '
                || 'breakpoint. In the others the two universes are the same.',
                screens.n_sized, screens.n_months, screens.n_with_nyse
            )
        },
        {
            'item': 'boosted trees',
            'is_available': fits.n_tree_books > 0,
            'detail': case
                when not settings.has_trees then 'Switched off (arbitrage_trees).'
                else format(
                    '{} of {} model-months have a book.', fits.n_tree_books, fits.n_tree_fits
                )
            end
        },
        {
            'item': 'selection and final holdout',
            'is_available': choices.n_selected > 0,
            'detail': case
                when months.n_holdout = 0
                    then format(
                        'Selection needs {} formation months, and the data has {}.',
                        settings.screening_months + settings.validation_months + 1, months.n_months
                    )
                when choices.n_selected = 0
                    then 'No candidate has returns in most months of both selection windows.'
                else format(
                    '{} families selected, with {} holdout formations.{}',
                    choices.n_selected, months.n_holdout,
                    if(
                        choices.n_by_gross > 0,
                        ' Costs are unknown, so levers were chosen before costs.', ''
                    )
                )
            end
        },
        {
            'item': 'arbitrage portfolios after costs',
            'is_available': costs.n_costed > 0,
            'detail': format(
                '{} of {} strategy-months have costs, which need spreads{}.',
                costs.n_costed, costs.n_months,
                if(settings.fund_size > 0, ', and daily volatility and volume for impact', '')
            )
        }
    ], recursive := true)
from {{ ref('arbitrage_settings') }} as settings
cross join months
cross join screens
cross join fits
cross join choices
cross join costs
