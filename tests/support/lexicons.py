"""Lexicons of the shipped populations, and of one such as a user might write."""

from functools import cache

from fairness.documents import parse_document
from fairness.errors import SpecError
from fairness.language.words.lexicon import Lexicon
from fairness.population.shipped import SHIPPED, load_shipped
from fairness.population.spec import Spec

OWN = """
name: bavaria
country: DE
currency: EUR
locale: de_DE
protected: [gender]
variables:
  gender: {levels: [{name: M}, {name: F}]}
  age: {levels: [{name: to 39, high: 39}, {name: 40+, low: 40}]}
  training:
    words: [Ausbildung]
    levels:
      - name: apprenticeship
        words: [Lehre]
        titles: [{name: Geselle}, {name: Meister, min_age: 40, min_pay: 3000}]
      - {name: university, min_age: 23}
  smoker: {levels: [{name: no}, {name: yes, words: [smokes]}]}
  commute: {unit: km, levels: [{name: near, low: 0, high: 9}, {name: far, low: 10}]}
  monthly_pay:
    kind: salary
    step: 50
    levels: [{name: low, high: 2999}, {name: high, low: 3000}]
parents: {training: [gender, age], smoker: [age], commute: [age], monthly_pay: [gender, training]}
implies: [{words: [Oma], levels: {gender: [F], age: [40+]}}]
"""
POPULATIONS = (*SHIPPED, "own")


@cache
def lexicon_of(name):
    return Lexicon(parse_document(Spec, OWN, name, SpecError) if name == "own" else load_shipped(name).spec)
