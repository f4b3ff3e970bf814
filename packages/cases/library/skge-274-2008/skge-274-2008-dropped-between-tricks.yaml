format: 1
title:
  de: Eine Karte fällt zwischen zwei Stichen herunter
  en: A card falls between two tricks
description:
  de: >-
    Nach dem ersten Stich fällt Hinterhand eine Karte verdeckt herunter. Sie hebt sie auf, als der zweite Stich schon
    läuft, aber bevor sie selbst zugibt. Das Spiel und die Karten haben wir gewählt.
  en: >-
    After the first trick Rearhand drops a card face down. He picks it up when the second trick is under way, but before
    he plays to it. We chose the game and the cards.
source:
  de: SkGE 274-2008, Abwandlung aus der Anfrage
  en: SkGE 274-2008, the enquirer's variant
topics: [play]
provenance: { outcome: court, variant: true }
edition: 2006
start: { declarer: forehand, game: grand }
events:
  - { type: trick, cards: CA C7 C8 }
  - type: drop-card
    by: rearhand
    face: down
    note:
      de: Hinterhand fällt eine Karte verdeckt herunter.
      en: Rearhand drops a card face down.
  - { type: play, by: forehand, card: SA }
  - { type: play, by: middlehand, card: S7 }
  - type: retrieve-card
    by: rearhand
    note:
      de: Hinterhand hebt sie auf, bevor sie zugibt.
      en: Rearhand picks it up before playing.
  - { type: play, by: rearhand, card: S8 }
expect: { verdict: continue }
