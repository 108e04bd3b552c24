select
    screens.security_id,
    screens.month_end,
    screens.is_in_all,
    screens.is_in_nyse,
    statements.period_end,
    statements.filed_on
from {{ ref('arbitrage_screens') }} as screens
inner join {{ ref('statement_months') }} as months
    on screens.security_id = months.security_id and screens.month_index = months.month_index
left join {{ ref('statement_periods') }} as statements on months.annual_id = statements.statement_id
where screens.is_in_all or screens.is_in_nyse
