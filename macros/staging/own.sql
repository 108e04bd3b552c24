{# The median move above which an undeclared series cannot be decimal returns. #}
{% macro largest_typical_return(frequency) -%}
    case {{ frequency }} when 'daily' then 0.08 else 0.25 end
{%- endmacro %}


{# What turns a series of `measured` into decimals. It stops the build at one in percent. #}
{% macro checked_unit(frequency) -%}
    case
        when
            unit is null
            and (lowest < -1 or typical > {{ anomaly_warehouse.largest_typical_return(frequency) }})
            then {{ anomaly_warehouse.refuse(
                '{} looks like percent or like price levels: its typical value is {} and its '
                ~ 'lowest {}. Write returns as decimals (0.015 for 1.5%), or add a metadata file '
                ~ 'with the header name,units and the row {},percent (or {},decimal).',
                ['name', 'round(typical, 4)', 'round(lowest, 4)', 'file_stem', 'file_stem'],
            ) }}
        when lowest * unit < -1
            then {{ anomaly_warehouse.refuse(
                '{} has the return {}, a loss of more than everything.', ['name', 'lowest']
            ) }}
        else coalesce(unit, 1)
    end
{%- endmacro %}
