{% set counts = {
    'in_sample_months': var('leaderboard_in_sample_months', 36),
    'out_of_sample_months': var('leaderboard_out_of_sample_months', 6),
    'narrow_width': var('leaderboard_narrow_width', 16),
    'wide_width': var('leaderboard_wide_width', 256),
    'n_mega_caps': var('leaderboard_n_mega_caps', 1000),
    'n_draws': var('leaderboard_n_draws', 999),
} %}
{% set starts = {
    'library_start': var('leaderboard_library_start', '1970-01-01'),
    'stock_start': var('leaderboard_stock_start', none),
    'own_start': var('leaderboard_own_start', none),
} %}
{% set delay_days = var('leaderboard_delay_days', 1) %}
{% set weighting = var('leaderboard_weighting', 'signal') %}
{% set top_ks = var('leaderboard_top_ks', [1, 4, 16]) %}
{% set ridge = var('leaderboard_ridge', 1) %}

{% set faults = [] %}
{% for name, value in counts.items() if value is not integer or value < 1 %}
    {% do faults.append(name ~ ' must be a whole number from 1, not ' ~ value) %}
{% endfor %}
{% for name, day in starts.items() if day is not none %}
    {% if not modules.re.fullmatch('\\d{4}-\\d{2}-\\d{2}', day | string) %}
        {% do faults.append(name ~ ' must be a date as YYYY-MM-DD, not ' ~ day) %}
    {% endif %}
{% endfor %}
{% set rules = {} if faults else {
    'out_of_sample_months must divide 12': 12 % counts.out_of_sample_months == 0,
    'in_sample_months must be 3 or more, and a multiple of leaderboard_out_of_sample_months':
        counts.in_sample_months >= 3 and counts.in_sample_months % counts.out_of_sample_months == 0,
    'narrow_width must be below leaderboard_wide_width': counts.narrow_width < counts.wide_width,
    'n_draws must be from 199 to 99999': 199 <= counts.n_draws <= 99999,
    'delay_days must be 0, 1 or 2': delay_days is integer and 0 <= delay_days <= 2,
    'weighting must be signal or rank': weighting in ['signal', 'rank'],
    'top_ks must be a list of whole numbers from 1 to 100': top_ks is sequence and top_ks
        and not top_ks | reject('in', range(1, 101)) | list,
    'ridge must be a number of at least 0.000001': ridge is number and ridge >= 0.000001,
} %}
{% for rule, holds in rules.items() if not holds %}
    {% do faults.append(rule) %}
{% endfor %}
{% if faults %}
    {{ exceptions.raise_compiler_error('leaderboard_' ~ faults[0]) }}
{% endif %}

select
    {% for name, value in counts.items() %}
        {{ value }} as {{ name }},
    {% endfor %}
    {% for name, day in starts.items() %}
        cast({{ anomaly_warehouse.text(day) }} as date) as {{ name }},
    {% endfor %}
    {{ delay_days }} as delay_days,
    '{{ weighting }}' as weighting,
    {{ top_ks | map('int') | unique | sort }} as top_ks,
    cast({{ ridge }} as double) as ridge,
    {{ anomaly_warehouse.is_paper_comparable('leaderboard') | lower }} as is_paper_comparable
