select
    candidates.model,
    candidates.family,
    candidates.selected_on,
    {% for stage in ['screening', 'validation'] %}
        candidates.{{ stage }}_sharpe,
        {{ stage }}.capm_alpha as {{ stage }}_alpha,
        {{ stage }}.capm_alpha_t_stat as {{ stage }}_alpha_t_stat,
    {% endfor %}
    candidates.is_shortlisted,
    candidates.is_selected
from {{ ref('arbitrage_representatives') }} as candidates
{% for stage in ['screening', 'validation'] %}
    left join {{ ref('arbitrage_figures') }} as {{ stage }}
        on
            'candidate:' || candidates.model = {{ stage }}.strategy_id
            and {{ stage }}.period = '{{ stage }}'
{% endfor %}
order by candidates.family, candidates.model
