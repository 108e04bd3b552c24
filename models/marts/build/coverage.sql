{{ anomaly_warehouse.stack('coverage', [
    'coverage__arbitrage',
    'coverage__characteristics',
    'coverage__crsp',
    'coverage__decay',
    'coverage__factors',
    'coverage__leaderboard',
    'coverage__own',
    'coverage__panel',
    'coverage__performance',
    'coverage__published',
    'coverage__regimes',
    'coverage__scorecard',
    'coverage__sharadar',
    'coverage__stocks',
]) }}
order by area, item
