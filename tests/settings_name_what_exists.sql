-- A misspelt cost model would give null costs, and an exit class without a payoff no loss.
select 'sort spec ' || sort_spec || ' has an unknown cost model' as fault
from {{ ref('sort_specs') }}
where cost_model not in (select models.cost_model from {{ ref('cost_models') }} as models)
union all
select distinct 'exit_payoffs has no row for ' || exit_class as fault
from {{ ref('security_exits') }}
where payoff is null
