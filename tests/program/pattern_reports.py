"""What `wakka pattern check` says."""

import json


def check(wakka, *arguments, status=0):
    return json.loads(wakka("pattern", "check", *arguments, "--json", status=status).out)


def tolerances(report):
    return [entry["clears"] for entry in report["tolerance"]]
