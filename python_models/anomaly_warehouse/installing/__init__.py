"""The dbt project outside the checkout: as a study folder, or as a package."""
