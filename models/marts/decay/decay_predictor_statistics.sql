select
    family,
    is_hedged,
    predictor,
    predictor_group,
    {{ anomaly_warehouse.distribution_columns('value') }},
    bool_or(is_usual) and predictor_group != 'date' as is_in_vulnerability,
from {{ ref('decay_predictor_values') }}
group by family, is_hedged, predictor, predictor_group
order by family, is_hedged, predictor_group, predictor
