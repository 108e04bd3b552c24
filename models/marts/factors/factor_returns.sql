with months as (
    select * from {{ ref('factor_values') }}
    where frequency = 'monthly'
),

models as (
    select
        months.factor_set,
        models.factor_model,
        months.date as month_end,
        months.mkt_rf,
        case models.n_factors when 1 then null when 3 then months.smb else months.ff5_smb end
            as smb,
        case models.n_factors when 1 then null when 3 then months.hml else months.ff5_hml end
            as hml,
        case when models.n_factors >= 5 then months.ff5_rmw end as rmw,
        case when models.n_factors >= 5 then months.ff5_cma end as cma,
        case when models.n_factors = 6 then months.umd end as umd,
        months.rf,
        models.n_factors
    from months
    cross join (
        values ('capm', 1), ('ff3', 3), ('ff5', 5), ('ff5_umd', 6)
    ) as models (factor_model, n_factors)
)

select * exclude (n_factors) from models
where list_count([mkt_rf, smb, hml, rmw, cma, umd]) = n_factors
order by factor_set, factor_model, month_end
