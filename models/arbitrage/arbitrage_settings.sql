{% set bounded_var = anomaly_warehouse.bounded_var %}
{% set has_trees = var('arbitrage_trees', true) %}
{% if has_trees is not boolean %}
    {{ exceptions.raise_compiler_error('arbitrage_trees must be true or false, not ' ~ has_trees) }}
{% endif %}
{% set cost_model = anomaly_warehouse.text(var('arbitrage_cost_model', 'main')) %}

select
    {{ anomaly_warehouse.is_paper_comparable('arbitrage') }} as is_paper_comparable,
    {{ has_trees }} as has_trees,
    {{ anomaly_warehouse.arbitrage_window_months() }} as window_months,
    {{ bounded_var('arbitrage_screening_months', 63, 6, 1200) }} as screening_months,
    {{ bounded_var('arbitrage_validation_months', 36, 6, 1200) }} as validation_months,
    {{ bounded_var('arbitrage_min_stocks', 30, 5, 100000) }} as min_stocks,
    cast({{ bounded_var('arbitrage_min_feature_coverage', 0.5, 0.01, 1) }} as double)
        as min_feature_coverage,
    cast({{ bounded_var('arbitrage_borrow_fee', 0.0, 0, 1) }} as double) as borrow_fee,
    cast({{ bounded_var('arbitrage_fund_size', 0.0, 0, 1000000) }} as double) as fund_size,
    cast({{ bounded_var('arbitrage_impact_coefficient', 1.0, 0, 100) }} as double)
        as impact_coefficient,
    case
        when {{ cost_model }} in (select cost_model from {{ ref('cost_models') }})
            then {{ cost_model }}
        else error(
            'arbitrage_cost_model must be a row of cost_models.csv, not ' || {{ cost_model }}
        )
    end as cost_model
