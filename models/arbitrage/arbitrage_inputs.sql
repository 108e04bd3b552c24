{{ config(materialized='view') }}

select
    histories.month_end,
    histories.month_index,
    histories.security_number,
    histories.total_return,
    {% for name in anomaly_warehouse.arbitrage_feature_names() %}
        stocks.{{ name }},
    {% endfor %}
from {{ ref('characteristics') }} as stocks
inner join {{ ref('arbitrage_histories') }} as histories
    on stocks.security_id = histories.security_id and stocks.month_end = histories.month_end
