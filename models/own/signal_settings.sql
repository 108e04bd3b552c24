select
    {{ anomaly_warehouse.bounded_var('signal_stale_after_months', 12, 1, 1200) }}
        as stale_after_months,
    {{ anomaly_warehouse.min_leg_stocks() }} as min_leg_stocks
