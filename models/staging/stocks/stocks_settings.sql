{% set basis = var('stocks_price_basis', 'unknown') %}
{% if basis not in ['unknown', 'as_traded', 'split_adjusted'] %}
    {{ exceptions.raise_compiler_error(
        'stocks_price_basis is as_traded, split_adjusted or unknown, not ' ~ basis) }}
{% endif %}

select
    '{{ basis }}' as price_basis,
    map {
        {% for name, item in anomaly_warehouse.accounting_items().items() %}
            '{{ name }}': '{{ item.mnemonic }}',
        {% endfor %}
    } as item_mnemonics
