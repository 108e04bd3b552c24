{# Each statement item from SF1's fields, in SF1's own units. `proxy` says how it differs from the
   Compustat item. An item that is not listed is one that SF1 lacks. #}
{% macro sharadar_items() %}
    {% set net_shares = 'net of the opposite flow, option exercises included' %}
    {% set net_debt = 'net of the opposite flow, short-term debt included' %}
    {% set pretax = 'ebt + coalesce(netincdis, 0) + coalesce(netincnci, 0)' %}
    {{ return({
        'total_assets': {'sql': 'assets'},
        'current_assets': {'sql': 'assetsc'},
        'cash': {
            'sql': 'cashneq + coalesce(investmentsc, 0)',
            'proxy': 'cash alone on a balance sheet without current items',
        },
        'receivables': {'sql': 'receivables'},
        'inventory': {'sql': 'inventory'},
        'net_ppe': {'sql': 'ppnenet'},
        'gross_ppe': {'sql': 'ppnenet', 'proxy': 'net of depreciation'},
        'long_term_investments': {'sql': 'investmentsnc', 'proxy': 'all non-current investments'},
        'total_liabilities': {'sql': 'liabilities'},
        'current_liabilities': {'sql': 'liabilitiesc'},
        'payables': {'sql': 'payables'},
        'short_term_debt': {'sql': 'debtc'},
        'long_term_debt': {
            'sql': 'coalesce(debtnc, debt - coalesce(debtc, 0))',
            'proxy': 'all debt on a balance sheet without current items; leases from 2019',
        },
        'deferred_taxes': {'sql': 'taxliabilities', 'proxy': 'all tax liabilities'},
        'minority_interest': {'sql': 'assets - liabilities - equity', 'proxy': 'a residual'},
        'stockholders_equity': {'sql': 'equity'},
        'common_equity': {'sql': 'equity', 'proxy': 'includes preferred stock'},
        'retained_earnings': {'sql': 'retearn', 'proxy': 'without other comprehensive income'},
        'sales': {'sql': 'revenue'},
        'cost_of_goods': {'sql': 'cor', 'proxy': 'may include depreciation'},
        'overhead': {'sql': 'sgna + coalesce(rnd, 0)', 'proxy': 'zero where unreported'},
        'research': {'sql': 'rnd'},
        'depreciation': {'sql': 'depamor', 'proxy': 'the cash flow statement figure'},
        'operating_income_before_depreciation': {
            'sql': 'opinc + depamor',
            'proxy': 'after special items',
        },
        'operating_income': {'sql': 'opinc', 'proxy': 'after special items'},
        'ebit': {'sql': 'opinc', 'proxy': 'operating income, as the SF1 ebit holds other income'},
        'nonoperating_income': {
            'sql': pretax ~ ' + coalesce(intexp, 0) - opinc',
            'proxy': 'a residual',
        },
        'interest_expense': {'sql': 'intexp'},
        'pretax_income': {'sql': pretax, 'proxy': 'built up from net income'},
        'income_tax': {'sql': 'taxexp'},
        'earnings': {
            'sql': 'netinc + coalesce(netincdis, 0)',
            'proxy': 'net income before discontinued operations',
        },
        'net_income': {'sql': 'netinc'},
        'operating_cash_flow': {'sql': 'ncfo'},
        'capital_expenditure': {'sql': '0 - capex', 'proxy': 'net of disposals'},
        'cash_dividends': {'sql': '0 - ncfdiv', 'proxy': 'mostly on common stock alone'},
        'common_dividends': {'sql': '0 - ncfdiv', 'proxy': 'paid, not declared'},
        'equity_issued': {'sql': '(abs(ncfcommon) + ncfcommon) / 2', 'proxy': net_shares},
        'equity_repurchased': {'sql': '(abs(ncfcommon) - ncfcommon) / 2', 'proxy': net_shares},
        'debt_issued': {'sql': '(abs(ncfdebt) + ncfdebt) / 2', 'proxy': net_debt},
        'debt_repaid': {'sql': '(abs(ncfdebt) - ncfdebt) / 2', 'proxy': net_debt},
        'basic_eps': {
            'sql': 'coalesce((netinc + coalesce(netincdis, 0) - coalesce(prefdivis, 0))'
                ~ ' / nullif(shareswa * coalesce(sharefactor, 1), 0), eps) / dollar_rate',
            'proxy': 'recomputed, as eps holds discontinued operations and is rounded after splits',
        },
        'dividends_per_share': {'sql': 'dps', 'proxy': 'as declared, not by ex-date'},
        'shares_outstanding': {
            'sql': 'sharesbas * coalesce(sharefactor, 1)',
            'proxy': 'the count on the cover of the filing, not at the end of the period',
        },
        'average_shares': {'sql': 'shareswa * coalesce(sharefactor, 1)'},
        'split_factor': {'sql': 'split_factor'},
    }) }}
{% endmacro %}


{# On a row of SEP: the new shares for each old one, over all splits from then to the download. #}
{% macro sharadar_split_factor() -%}
    case when close > 0 and closeunadj > 0 then closeunadj / close end
{%- endmacro %}


{# Files whose newest `lastupdated` lie further apart than this are from different downloads. #}
{% macro sharadar_same_download_days() -%}
    7
{%- endmacro %}
