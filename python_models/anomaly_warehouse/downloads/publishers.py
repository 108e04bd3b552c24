"""What each publisher offers, where, and on what terms."""

from dataclasses import dataclass
from urllib.parse import quote

# The default of the authors' own client, openassetpricing 0.1.0.
OSAP_RELEASE = "Data-Release-2026.10"
# The documentation files move about in their repository, so one commit is pinned.
JKP_COMMIT = "d00529c3e6e40b7fb9b26546e1ed2350de51e293"
LIQUIDITY_YEAR = "2025"
FRENCH_DATASETS = (
    "F-F_Research_Data_Factors",
    "F-F_Research_Data_Factors_daily",
    "F-F_Research_Data_5_Factors_2x3",
    "F-F_Research_Data_5_Factors_2x3_daily",
    "F-F_Momentum_Factor",
    "F-F_Momentum_Factor_daily",
    "49_Industry_Portfolios_daily",
    "25_Portfolios_5x5_Daily",
)

TERMS = {
    "french": (
        "Copyright Eugene F. Fama and Kenneth R. French. The library states no licence: cite it, "
        "and do not redistribute the files."
    ),
    "osap": (
        "Cite Chen and Zimmermann (2022), Open Source Cross-Sectional Asset Pricing. See "
        "openassetpricing.com for their terms."
    ),
    "jkp": (
        "NON-COMMERCIAL USE ONLY (CC BY-NC 4.0). Cite Jensen, Kelly and Pedersen (2023), "
        "Is There a Replication Crisis in Finance?"
    ),
    "macro": (
        "The VIX is Cboe's, under the terms at cboe.com. Recession dates are the NBER's, under "
        "FRED's terms. For liquidity, cite Pastor and Stambaugh (2003)."
    ),
}


@dataclass(frozen=True)
class Offer:
    """One file. It keeps its name across releases, so that a new one replaces the old."""

    name: str
    url: str
    release: str | None = None


def offers(folder: str, osap_release: str = OSAP_RELEASE) -> list[Offer]:
    french = "https://mba.tuck.dartmouth.edu/pages/faculty/ken.french/ftp"
    osap = "https://huggingface.co/datasets/OpenSourceAP/CrossSection/resolve"
    osap += f"/{quote(osap_release, safe='')}"
    jkp = f"https://raw.githubusercontent.com/bkelly-lab/jkp-data/{JKP_COMMIT}"
    return {
        "french": [
            Offer(name, f"{french}/{name}")
            for name in (*(f"{dataset}_CSV.zip" for dataset in FRENCH_DATASETS), "Siccodes49.zip")
        ],
        "osap": [
            Offer(path.split("/")[-1], f"{osap}/{quote(path)}", osap_release)
            for path in ("Portfolios/Full Sets OP/PredictorPortsFull.parquet", "SignalDoc.csv")
        ],
        "jkp": [
            Offer(
                "usa_all_factors_monthly_vw_cap.zip",
                "https://jkpfactors-data.s3.amazonaws.com/public/"
                + quote("[usa]_[all_factors]_[monthly]_[vw_cap].zip"),
            ),
            *(
                Offer(name, f"{jkp}/src/jkp/data/resources/{name}", JKP_COMMIT)
                for name in ("factor_details.xlsx", "cluster_labels.csv")
            ),
        ],
        "macro": [
            Offer(
                "VIX_History.csv",
                "https://cdn.cboe.com/api/global/us_indices/daily_prices/VIX_History.csv",
            ),
            Offer("USREC.csv", "https://fred.stlouisfed.org/graph/fredgraph.csv?id=USREC"),
            Offer(
                "liquidity.txt",
                "https://faculty.wharton.upenn.edu/wp-content/uploads/2016/11/"
                f"liq_data_1962_{LIQUIDITY_YEAR}.txt",
                LIQUIDITY_YEAR,
            ),
        ],
    }[folder]
