{# A CRSP return, without the codes -44 to -99 that stand for a missing one. #}
{% macro crsp_return(column) -%}
    case when {{ column }} >= -1 then {{ column }} end
{%- endmacro %}


{# The columns that describe a security, in a names table or on the rows of a stock file. #}
{% macro crsp_descriptors() %}
    {{ return([
        'permco', 'ticker', 'comnam', 'siccd', 'shrcd', 'exchcd', 'primaryexch', 'sharetype',
        'securitytype', 'securitysubtype', 'usincflg', 'issuertype', 'conditionaltype',
        'tradingstatusflg',
    ]) }}
{% endmacro %}


{# On a stock row: the split factor that the file gives. The one for shares comes first, because
   the one for prices also moves with spin-offs, which would then pass for share issues. #}
{% macro crsp_split_factor() -%}
    case when cfacshr > 0 then cfacshr when cfacpr > 0 then cfacpr end
{%- endmacro %}


{# The rows of the daily or the monthly stock files. #}
{% macro crsp_rows(frequency) -%}
    (
        select * replace (cast(permno as integer) as permno) from {{ ref('crsp_stocks') }}
        where file_name in (
            select file_name from {{ ref('crsp_months') }} where frequency = '{{ frequency }}'
        )
    )
{%- endmacro %}


{# The columns of a stock row that prices are made from. #}
{% macro crsp_fields() %}
    {{ return([
        'layout', 'prc', 'prcflg', 'ret', 'retx', 'vol', 'shrout', 'cap', 'bid', 'ask', 'askhi',
        'bidlo', 'openprc', 'cfacshr', 'cfacpr',
    ]) }}
{% endmacro %}


{# Stock rows in the input layer's units, with `split_factor`; returns are left as they are. #}
{% macro crsp_prices(relation, frequency) %}
    select
        *,
        traded_price / split_factor as close,
        traded_volume * split_factor as volume,
        traded_volume * traded_price as dollar_volume,
        case when bid > 0 then bid / split_factor end as adjusted_bid,
        case when ask > 0 then ask / split_factor end as adjusted_ask,
        case
            when cap > 0 then cap / 1000
            when shrout > 0 then traded_price * shrout / 1000
        end as market_cap
    from (
        select
            stocks.*,
            cast(stocks.permno as varchar) as security_id,
            -- A negative price is the midpoint of the closing quotes.
            nullif(abs(stocks.prc), 0) as traded_price,
            coalesce({{ anomaly_warehouse.crsp_split_factor() }}, inferred.split_factor)
                as split_factor,
            case when stocks.vol >= 0 then stocks.vol / 1e6 end
            {% if frequency == 'monthly' %}
                * case when stocks.layout = 'siz_stock' then 100 else 1 end
            {% endif %}
            -- Nasdaq dealers' trades were counted twice (Gao and Ritter, 2010).
            / case
                when nasdaq.permno is null or stocks.date >= date '2004-01-01' then 1.0
                when stocks.date >= date '2002-01-01' then 1.6
                when stocks.date >= date '2001-02-01' then 1.8
                else 2.0
            end as traded_volume
        from {{ relation }} as stocks
        left join (
            select * from {{ ref('crsp_split_factors') }} where frequency = '{{ frequency }}'
        ) as inferred
            on stocks.permno = inferred.permno
            and stocks.date between inferred.valid_from and inferred.valid_to
        left join (
            select permno, valid_from, valid_to from {{ ref('stg_crsp__security_history') }}
            where exchange = 'NASDAQ' and valid_from < date '2004-01-01'
        ) as nasdaq
            on stocks.permno = nasdaq.permno
            and stocks.date between nasdaq.valid_from and nasdaq.valid_to
    )
{% endmacro %}


{# Why a row of Compustat is not used, or null. A column that the export lacks rules nothing out. #}
{% macro compustat_exclusion() -%}
    case
        when indfmt != 'INDL' or datafmt != 'STD' or consol != 'C' or popsrc != 'D'
            then 'not the standard, consolidated, industrial format'
        when curcd != 'USD' then 'not in US dollars'
    end
{%- endmacro %}


{# Whether a row of the link table is a researched or unresearched link to a primary issue. #}
{% macro is_usable_link() -%}
    (
        lpermno is not null
        and coalesce(linktype in ('LC', 'LU'), true)
        and coalesce(linkprim in ('P', 'C'), true)
    )
{%- endmacro %}
