{# Joins as `spells` the security that a row's ticker stood for on a day, if it is described. #}
{% macro join_ticker_spells(ticker, day) %}
    left join {{ ref('stocks_ticker_spells') }} as spells
        on
            {{ ticker }} = spells.ticker
            and {{ day }} >= spells.first_day
            and {{ day }} < spells.next_first_day
{% endmacro %}


{# Joins as `rates` the day's exchange rate. Use it through `usd_per_unit`. #}
{% macro join_rates(currency, day) %}
    left join {{ ref('stocks_daily_rates') }} as rates
        on {{ currency }} = rates.currency and {{ day }} = rates.date
{% endmacro %}


{# Null if the currency is converted and the day has no rate. #}
{% macro usd_per_unit(currency) -%}
    case
        when coalesce({{ currency }}, 'USD') = 'USD' then 1
        when (select count(*) = 0 from {{ ref('stocks_daily_rates') }}) then 1
        else rates.usd_per_unit
    end
{%- endmacro %}


{# Yahoo's GBp and ZAc are hundredths of GBP and ZAR, so they must not be folded into them. #}
{% macro currency_code(text) -%}
    case when {{ text }} = 'GBp' then 'GBX' else upper({{ text }}) end
{%- endmacro %}


{% macro stocks_quotes() %}
    {{ return([
        'close', 'adj_close', 'open', 'high', 'low', 'bid', 'ask', 'volume', 'market_cap',
        'traded_price', 'split_ratio',
    ]) }}
{% endmacro %}


{# What a user's word means by the vocabulary seed, or null. #}
{% macro stocks_meaning(field, text) -%}
    (
        select any_value(vocabulary.meaning)
        from {{ ref('stocks_vocabulary') }} as vocabulary
        where
            vocabulary.field = '{{ field }}'
            and vocabulary.word = translate(lower({{ text }}), ' -', '__')
    )
{%- endmacro %}


{# An item's annual figure, as an aggregate over four quarters. Levels are those of the last. #}
{% macro year_from_quarters(name, kind) -%}
    {%- set parts = {'flow': name, 'per_share': name ~ ' / to_year_end_shares'} -%}
    {%- set part = name ~ ' * to_year_end_shares / 4'
        if name == 'average_shares' else parts.get(kind) -%}
    {%- if part -%}
        case when count({{ part }}) = 4 then sum({{ part }}) end
    {%- else -%}
        arg_min_null({{ name }}, quarters_back)
    {%- endif -%}
{%- endmacro %}
