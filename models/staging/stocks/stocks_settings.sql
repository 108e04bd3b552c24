{% set basis = var('stocks_price_basis', 'unknown') %}
{% set bases = ['unknown', 'as_traded', 'split_adjusted', 'as_traded_with_adjusted_volume'] %}
{% if basis not in bases %}
    {{ exceptions.raise_compiler_error(
        'stocks_price_basis is one of ' ~ bases | join(', ') ~ ', not ' ~ basis) }}
{% endif %}

select
    '{{ basis }}' as price_basis,
    map {
        {% for name, item in anomaly_warehouse.accounting_items().items() %}
            '{{ name }}': '{{ item.mnemonic }}',
        {% endfor %}
    } as item_mnemonics
