"""What a column holds, where its header says so in another language than English."""

import re

from fairness.population.columns import word_key

_KINDS = {
    "sex": "geschlecht sexe sexo género genero gênero sesso geslacht kön kjønn køn sukupuoli "
    "płeć pohlaví cinsiyet пол 性別 性别 성별",
    "age": "alter lebensalter âge edad idade età leeftijd ålder alder ikä wiek věk yaş возраст "
    "年齢 年龄 나이",
}
_YEARS = "in en em jahren jahre ans années años anos anni jaren år"
_PAY = "gehalt|lohn|einkommen|entgelt|salaire|revenu|salario|salário|sueldo|ingreso|stipendio|salaris|loon"
_PERIODS = {
    "monthly pay": "monat|mensu[ae]l|mensal|mensile|maand",
    "annual pay": "jahr|jährlich|annu[ae]l|anual|annuo|jaar",
}
_SHARED = "haushalt|famili|ménage|foyer|hogar|huishoud"


def meaning_of(header: str) -> dict[str, str]:
    """A variable's `kind`, and for pay a `label` with its period. Pay with no period is left alone."""
    key = word_key(header)
    words = [word for word in re.findall(r"[^\W\d_]+", key) if word not in _YEARS.split()]
    for kind, names in _KINDS.items():
        if len(words) == 1 and words[0] in names.split():
            return {"kind": kind}
    labels = [label for label, period in _PERIODS.items() if re.search(period, key)]
    if len(labels) == 1 and re.search(_PAY, key) and not re.search(_SHARED, key):
        return {"kind": "salary", "label": labels[0]}
    return {}
