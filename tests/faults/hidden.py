"""The state machine's contact and reserve, and who may know their names."""

import json

BATTLE, CONTACT, RESERVE = 2, "Espectro", "Acecho"


class Hidden:
    def __init__(self):
        self.secret = {CONTACT, RESERVE}
        self.in_the_know = set()  # whoever has run the battle, or played on a contact's side

    def follow(self, ledger):
        """A name that has once been public stays so, whatever is undone."""
        if not (battle := ledger.battles.get(BATTLE)):
            return
        state = json.loads(battle["state"])
        ships = state["ships"].values()
        self.secret -= {ship["name"] for ship in ships if not ship["cover"]}
        if battle["stage"] == "ended":
            self.secret.clear()
        self.in_the_know.update(ledger.gms(BATTLE))
        hiding = {ship["side"] for ship in ships if ship["cover"]}
        for ship in ships:
            if ship["side"] in hiding:
                self.in_the_know.update(ledger.crew(BATTLE, ship["id"]).values())

    def kept_from(self, readers):
        return [] if readers <= self.in_the_know else sorted(self.secret)
