"""A bot that always guesses the first secret that fits every clue so far.

moo judge lock -- python3 examples/bot.py
"""
import itertools
import json
import os

rules = json.loads(os.environ["MOO_RULES"])


def clue(secret, guess):
    placed = sum(s == g for s, g in zip(secret, guess))
    present = sum(min(secret.count(g), guess.count(g)) for g in set(guess))
    return placed, present - placed


turns = []
for code in itertools.product(rules["alphabet"], repeat=rules["length"]):
    legal = (rules["repeats"] or len(set(code)) == len(code)) and (rules["leading_zero"] or code[0] != "0")
    if legal and all(clue(code, guess) == told for guess, told in turns):
        print("".join(code), flush=True)
        placed, misplaced = map(int, input().split())
        if placed == rules["length"]:
            break
        turns.append((code, (placed, misplaced)))
