"""The accounting characteristics of one company at one date, from their textbook definitions.

Each item is an array, newest period first and padded with NaN, named as in Compustat.
"""

from types import SimpleNamespace

import numpy as np

N_PERIODS = 16
MNEMONICS = dict(
    pair.split(":")
    for pair in """
    at:total_assets act:current_assets che:cash rect:receivables invt:inventory ppent:net_ppe
    ppegt:gross_ppe ivao:long_term_investments lt:total_liabilities lct:current_liabilities
    ap:payables dlc:short_term_debt dltt:long_term_debt txp:taxes_payable txditc:deferred_taxes
    mib:minority_interest pstk:preferred_stock pstkrv:preferred_redemption_value
    pstkl:preferred_liquidating_value seq:stockholders_equity ceq:common_equity
    re:retained_earnings sale:sales cogs:cost_of_goods xsga:overhead xrd:research dp:depreciation
    oibdp:operating_income_before_depreciation oiadp:operating_income ebit:ebit
    nopi:nonoperating_income xint:interest_expense pi:pretax_income txt:income_tax
    txfed:federal_tax txfo:foreign_tax txdi:deferred_tax_expense ib:earnings ni:net_income
    oancf:operating_cash_flow wcapch:working_capital_change capx:capital_expenditure
    dv:cash_dividends dvc:common_dividends sstk:equity_issued prstkc:equity_repurchased
    dltis:debt_issued dltr:debt_repaid eps:basic_eps dps:dividends_per_share
    csho:shares_outstanding cshpri:average_shares ajex:split_factor emp:employees
    """.split()  # noqa: SIM905
)


def lag(x, k=1):
    return np.concatenate([x[k:], np.full(k, np.nan)])


def pos(x):
    return np.where(x > 0, x, np.nan)


def z(x):
    return np.where(np.isnan(x), 0, x)


def first(x, *others):
    return np.where(np.isnan(x), first(*others), x) if others else x


def d(x):
    return x - lag(x)


def g(x):
    return x / pos(lag(x)) - 1


def g2(x):
    return np.where(np.isnan(lag(x, 2)), g(x), x / pos((lag(x) + lag(x, 2)) / 2) - 1)


def avg(x):
    return (x + lag(x)) / 2


def is_positive(x):
    return np.heaviside(x, 0)


def decade_fit(y, *regressors):
    """Least squares over the last ten periods: the response, coefficients, residuals and rank."""
    rows = np.column_stack([y, np.ones_like(y), *regressors])[:10]
    rows = rows[~np.isnan(rows).any(axis=1)]
    if len(rows) < 8:
        nothing = np.full(2, np.nan)
        return SimpleNamespace(y=nothing, coefficients=nothing, residuals=nothing, rank=0)
    coefficients, _, rank, _ = np.linalg.lstsq(rows[:, 1:], rows[:, 0], rcond=1e-10)
    residuals = rows[:, 0] - rows[:, 1:] @ coefficients
    return SimpleNamespace(y=rows[:, 0], coefficients=coefficients, residuals=residuals, rank=rank)


def r_squared(y, *regressors):
    fit = decade_fit(y, *regressors)
    return 1 - fit.residuals.var() / pos(fit.y.var())


def items(history):
    """Arrays from the rows of consecutive periods, newest first, with the documented proxies."""
    padded = np.full((N_PERIODS, len(MNEMONICS)), np.nan)
    padded[: len(history)] = history[:N_PERIODS]
    s = SimpleNamespace(**dict(zip(MNEMONICS, padded.T, strict=True)))
    s.seq = first(s.seq, s.ceq + z(s.pstk), s.at - s.lt)
    s.ceq = first(s.ceq, s.seq - z(s.pstk))
    s.lt = first(s.lt, s.at - s.seq - z(s.mib))
    s.ib, s.ni = first(s.ib, s.ni), first(s.ni, s.ib)
    s.dv, s.dvc = first(s.dv, s.dvc), first(s.dvc, s.dv)
    s.oiadp = first(s.oiadp, s.oibdp - s.dp, s.ebit)
    s.oibdp, s.ebit = first(s.oibdp, s.oiadp + s.dp), first(s.ebit, s.oiadp)
    s.pi = first(s.pi, s.ib + s.txt)
    s.cshpri = first(s.cshpri, s.csho)
    s.eps = first(s.eps, s.ib / pos(s.cshpri))
    s.be = s.seq + z(s.txditc) - z(first(s.pstkrv, s.pstkl, s.pstk))
    s.debt = s.dltt + z(s.dlc)
    s.acc = d(s.act) - d(s.che) - (d(s.lct) - z(d(s.dlc)) - z(d(s.txp))) - s.dp
    s.cfo = first(s.oancf, s.ib - s.acc)
    s.noa = s.debt + z(s.mib) + z(s.pstk) + s.ceq - s.che - z(s.ivao)
    return s


def duration(s, me):
    book, roe, growth = pos(s.ceq[0]), s.ib[0] / pos(s.ceq[1]), g(s.sale)[0]
    value = timed = 0
    for year in range(1, 11):
        roe, growth = 0.12 + 0.57 * (roe - 0.12), 0.06 + 0.24 * (growth - 0.06)
        payout = book * (roe - growth) / 1.12**year
        book, value, timed = book * (1 + growth), value + payout, timed + year * payout
    return timed / me + (10 + 1.12 / 0.12) * (1 - value / me)


def taxable_to_book_income(s, fiscal_year):
    rates = {1978: 0.48, 1986: 0.46, 1987: 0.40, 1992: 0.34, 2017: 0.35, 9999: 0.21}
    rate = next(rate for last_year, rate in rates.items() if fiscal_year <= last_year)
    tax = first(s.txfed + s.txfo, s.txt - z(s.txdi))
    return np.where((s.ib <= 0) & (tax > 0), 1, tax / (rate * pos(s.ib)))


def annual(s, me, fiscal_year):
    at, at1, mean_at = pos(s.at), pos(lag(s.at)), pos(avg(s.at))
    sale, gp, be = pos(s.sale), s.sale - s.cogs, pos(s.be)
    working_capital = first(s.wcapch, d(s.act - s.che - s.lct + z(s.dlc)))
    ce, eps = s.capx / sale, s.eps / pos(s.ajex)
    financing = np.array([s.sstk, -s.prstkc, -s.dv, s.dltis, -s.dltr])
    persistence = decade_fit(eps, lag(eps))
    accrual_fit = decade_fit(
        *(x / lag(mean_at) for x in (lag(s.acc + s.dp), lag(s.cfo, 2), lag(s.cfo), s.cfo))
    )
    values = {
        "earnings_to_price": s.ib / me,
        "book_to_market": be / me,
        "cash_flow_to_price": (s.ib + s.dp) / me,
        "operating_cash_flow_to_price": s.cfo / me,
        "sales_to_price": s.sale / me,
        "assets_to_market": s.at / me,
        "ebitda_to_enterprise_value": s.oibdp / pos(me + s.debt - s.che),
        "sales_growth": g(s.sale),
        "equity_duration": duration(s, me),
        "tobins_q": (s.at + me - s.ceq - z(s.txditc)) / at,
        "payout_yield": (s.dvc + z(s.prstkc) + np.maximum(-z(d(s.pstkrv)), 0)) / me,
        "net_payout_yield": (s.dvc + z(s.prstkc) - z(s.sstk)) / me,
        "dividend_per_share_change": s.dps - lag(s.dps) * s.ajex / pos(lag(s.ajex)),
        "return_on_assets": s.ib / at1,
        "return_on_equity": s.ib / lag(be),
        "gross_profit_to_assets": gp / at,
        "gross_profit_to_book_equity": gp / be,
        "operating_profitability": (gp - z(s.xsga) - z(s.xint)) / be,
        "operating_cash_flow_to_assets": s.cfo / at,
        "return_on_net_operating_assets": s.oiadp / pos(lag(s.noa)),
        "return_on_invested_capital": (s.ebit - z(s.nopi)) / pos(s.ceq + s.lt - s.che),
        "operating_profit_margin": s.oiadp / sale,
        "gross_margin": gp / sale,
        "pretax_profit_margin": s.pi / sale,
        "net_operating_asset_turnover": s.sale / pos(lag(s.noa)),
        "capital_turnover": s.sale / at1,
        "sales_to_assets": s.sale / at,
        "earnings_per_share": s.ib / pos(s.csho),
        "free_cash_flow_to_book_equity": (s.ni + s.dp - working_capital - s.capx) / be,
        "cash_productivity": (me + s.dltt - s.at) / pos(s.che),
        "liabilities_to_market": s.lt / me,
        "debt_to_market": s.debt / me,
        "debt_to_capital": s.debt / pos(s.debt + s.seq),
        "net_debt_to_market": (s.debt + z(s.pstk) - s.che) / me,
        "cash_flow_to_liabilities": (s.ib + s.dp) / pos(s.lt),
        "cash_to_assets": s.che / at,
        "debt_repayment": s.dltr / pos(lag(s.dltt)),
        "ohlson_o_score": -1.32
        - 0.407 * np.log(at)
        + (6.03 * s.lt - 1.43 * (s.act - s.lct) - 2.37 * s.ni) / at
        + 0.076 * s.lct / pos(s.act)
        - 1.72 * (s.lt > at)
        - 1.83 * (s.pi + s.dp) / pos(s.lt)
        + 0.285 * ((s.ni < 0) & (lag(s.ni) < 0))
        - 0.521 * d(s.ni) / pos(abs(s.ni) + abs(lag(s.ni))),
        "altman_z_score": 0.6 * me / pos(s.lt)
        + (1.2 * (s.act - s.lct) + 1.4 * s.re + 3.3 * (s.ni + z(s.xint) + s.txt) + s.sale) / at,
        "asset_growth": g(s.at),
        "ppe_and_inventory_investment": (first(d(s.ppegt), d(s.ppent)) + d(s.invt)) / at1,
        "capex_growth_1y": g(s.capx),
        "capex_growth_2y": s.capx / pos(lag(s.capx, 2)) - 1,
        "capex_to_3y_average": 3 * s.capx / pos(s.capx[1:4].sum()),
        "abnormal_capital_investment": np.where(
            sale >= 10, 3 * ce / pos(ce[1:4].sum()) - 1, np.nan
        ),
        "capex_to_assets_growth": g(s.capx / at),
        "book_equity_growth": g(pos(s.ceq)),
        "employee_growth": d(s.emp) / pos(avg(s.emp)),
        "research_to_market": pos(s.xrd) / me,
        "asset_tangibility": (s.che + 0.715 * s.rect + 0.547 * s.invt + 0.535 * s.ppent) / at,
        "operating_leverage": (s.cogs + z(s.xsga)) / at,
        "depreciation_to_ppe": s.dp / pos(s.ppent),
        "depreciation_to_ppe_growth": g(s.dp / pos(s.ppent)),
        "operating_accruals": s.acc / mean_at,
        "absolute_operating_accruals": abs(s.acc / mean_at),
        "percent_operating_accruals": (s.ib - s.cfo) / pos(abs(s.ib)),
        "net_operating_assets": s.noa / at1,
        "inventory_change": d(s.invt) / mean_at,
        "receivables_change": d(s.rect) / mean_at,
        "current_assets_change": d(s.act) / mean_at,
        "depreciation_to_assets": s.dp / mean_at,
        "other_accruals": (s.acc + s.dp - d(s.rect) - d(s.invt) + d(s.ap)) / mean_at,
        "current_operating_assets_change": d(s.act - s.che) / mean_at,
        "noncurrent_operating_liabilities_change": d(s.lt - s.lct - s.dltt) / mean_at,
        "accrual_residual_volatility": accrual_fit.residuals.std(ddof=1),
        "piotroski_f_score": (z(s.sstk) == 0)
        + sum(map(is_positive, (s.ib, s.cfo, d(s.ib / at1), s.cfo - s.ib, -d(s.dltt / at))))
        + sum(map(is_positive, (d(s.act / pos(s.lct)), d(gp / sale), d(s.sale / at1)))),
        "sales_minus_inventory_growth": g2(s.sale) - g2(s.invt),
        "gross_profit_minus_sales_growth": g2(gp) - g2(s.sale),
        "gross_profit_minus_sales_growth_1y": g(gp) - g(s.sale),
        "sales_minus_overhead_growth": g2(s.sale) - g2(s.xsga),
        "inventory_to_assets_growth": g(s.invt / at),
        "sales_to_cash": s.sale / pos(s.che),
        "asset_turnover_change": d(s.sale / pos(avg(s.noa))),
        "profit_margin_change": d(s.oiadp / sale),
        "taxable_to_book_income": taxable_to_book_income(s, fiscal_year),
        "earnings_persistence": persistence.coefficients[1] if persistence.rank == 2 else np.nan,
        "earnings_to_cash_flow_volatility": decade_fit(s.ib / at1).y.std(ddof=1)
        / pos(decade_fit((s.ib - s.acc) / at1).y.std(ddof=1)),
        "share_issuance_fiscal_year": d(np.log(pos(s.csho) * pos(s.ajex))),
        "composite_debt_issuance": np.log(pos(s.debt) / pos(lag(s.debt, 5))),
        "net_external_financing": np.where(
            np.isnan(financing).all(axis=0), np.nan, np.nansum(financing, axis=0) / at
        ),
        "total_assets": s.at,
    }
    return {name: np.ravel(value)[0] for name, value in values.items()}


def earnings_returns(earnings, fiscal_cap, r15):
    level, change = earnings / lag(fiscal_cap), d(earnings) / lag(fiscal_cap)
    is_loss = is_positive(-r15)
    return {
        "earnings_value_relevance": r_squared(r15, level, change),
        "earnings_timeliness": r_squared(level, is_loss, r15, is_loss * r15),
    }


def surprise(x):
    changes = x - lag(x, 4)
    before = changes[1:9][~np.isnan(changes[1:9])]
    return (changes[0] - before.mean()) / pos(before.std(ddof=1)) if len(before) >= 6 else np.nan


def quarterly(s):
    return {
        "quarterly_return_on_assets": s.ib[0] / pos(s.at[1]),
        "earnings_surprise": surprise(s.eps / pos(s.ajex)),
        "revenue_surprise": surprise(s.sale / pos(s.cshpri * s.ajex)),
    }
