"""Hand-typed files, and single values out of what is built from them."""


def csv(*lines):
    return "".join(f"{line}\n" for line in lines)


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())


def value(built, model, column, where):
    ((found,),) = built.rows(model, column, where)
    return found


def in_month(built, security, month_end, column, model="security_months"):
    return value(built, model, column, f"security_id = '{security}' and month_end = '{month_end}'")


def counted(built, vendor):
    """{reason: rows} of a connector's quality model."""
    totals = built.ref(f"quality__{vendor}").aggregate("reason, sum(n_rows)")
    return dict(totals.fetchall())
