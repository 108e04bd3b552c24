with forecasts as (
    select
        coalesce(spells.security_id, forecasts.ticker) as security_id,
        forecasts.date,
        forecasts.fiscal_period_end,
        forecasts.analyst_count,
        {% for name in ['mean_forecast', 'forecast_sd'] %}
            forecasts.{{ name }} * {{ anomaly_warehouse.usd_per_unit('spells.currency') }}
                as {{ name }},
        {% endfor %}
        forecasts.file_name
    from {{ ref('raw_stocks__analysts') }} as forecasts
    {{ anomaly_warehouse.join_ticker_spells('forecasts.ticker', 'forecasts.date') }}
    {{ anomaly_warehouse.join_rates('spells.currency', 'forecasts.date') }}
),

merged as (
    {{ anomaly_warehouse.merge_rows(
        'forecasts',
        ['security_id', 'date', 'fiscal_period_end'],
        ['analyst_count', 'mean_forecast', 'forecast_sd'],
    ) }}
)

-- Of forecasts for several years, the characteristics use the nearest.
select * exclude (n_copies) from merged
qualify row_number() over (partition by security_id, date order by fiscal_period_end) = 1
