with scored as (
    select
        models.model,
        models.family,
        {% for stage in ['screening', 'validation'] %}
            {% set earned = "if(months.stage = '" ~ stage ~ "', results.gross_return, null)" %}
            case
                when count({{ earned }}) * 2 > any_value(settings.{{ stage }}_months)
                    then {{ anomaly_warehouse.arbitrage_sharpe(earned) }}
            end as {{ stage }}_sharpe,
        {% endfor %}
    from {{ ref('arbitrage_candidate_results') }} as results
    cross join {{ ref('arbitrage_settings') }} as settings
    inner join {{ ref('arbitrage_models') }} as models on results.book_id = models.model
    inner join {{ ref('arbitrage_months') }} as months on results.month_index = months.month_index
    group by models.model, models.family
),

-- Screening keeps the better half of a family, and validation chooses among those.
screened as (
    select
        *,
        screening_sharpe is not null
        and row_number()
            over (partition by family order by screening_sharpe desc nulls last, model asc)
        <= ceil(count(*) over (partition by family) / 2) as is_shortlisted
    from scored
),

holdout as (
    select min(month_end) as selected_on
    from {{ ref('arbitrage_months') }}
    where stage = 'holdout'
)

select
    screened.*,
    holdout.selected_on,
    screened.is_shortlisted
    and screened.validation_sharpe is not null
    and row_number() over (
        partition by screened.family, screened.is_shortlisted
        order by screened.validation_sharpe desc nulls last, screened.model asc
    ) = 1 as is_selected
from screened
inner join holdout on holdout.selected_on is not null
