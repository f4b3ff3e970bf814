format: 1
title:
  de: Der Skat fällt zu Boden, alle sehen ihn
  en: The skat falls to the floor, and everyone sees it
description:
  de: >-
    Als ein Getränk serviert wird, rutscht der Skat unbemerkt vom Tisch und bleibt offen liegen. Erst nach dem Reizen
    wird er vermisst, und beim Suchen sehen ihn alle drei Spieler. Die Gegenspieler wollen, dass neu gegeben wird. Den
    Sitzplatz des Alleinspielers haben wir gewählt.
  en: >-
    As a drink is served, the skat slips off the table unnoticed and lands face up. It is missed only after the auction,
    and all three players see it as they search. The defenders want a new deal. We chose the declarer's seat.
source:
  de: Regeltrainer, Frage 5
  en: Regeltrainer, question 5
topics: [skat]
provenance: { outcome: derived }
edition: 2022
table: 4
start: { declarer: middlehand }
events:
  - type: expose-skat
    note:
      de: Der Skat liegt offen unter dem Tisch. Kein Spieler kann etwas dafür.
      en: The skat lies face up under the table. No player is to blame.
  - type: object
    by: forehand
    note:
      de: Vorhand möchte, dass neu gegeben wird.
      en: Forehand asks for a new deal.
expect: { verdict: continue, options: [pass-in] }
