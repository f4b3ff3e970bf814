format: 1
title:
  de: Eine Karte fällt verdeckt herunter und wird wieder aufgehoben
  en: A card falls face down and is picked up again
description:
  de: >-
    Noch vor der Ansage fällt Hinterhand eine Karte verdeckt herunter; sie lässt sie erst einmal liegen. Vorhand sagt
    an, spielt aus und fordert sogleich den Gewinn, weil ein Gegenspieler nur neun Karten halte. Mittelhand gibt zu.
    Hinterhand hebt die Karte auf und gibt dann ebenfalls zu. Das Spiel und die Karten haben wir gewählt.
  en: >-
    Before the announcement Rearhand drops a card face down, and leaves it lying for now. Forehand announces, leads and
    at once claims the win, because a defender holds only nine cards. Middlehand plays. Rearhand picks the card up and
    then plays too. We chose the game and the cards.
source:
  de: SkGE 274-2008
  en: SkGE 274-2008
topics: [play]
provenance: { outcome: court }
edition: 2006
start: { declarer: forehand } # the game and the cards are our choice
events:
  - type: drop-card
    by: rearhand
    face: down
    note:
      de: Hinterhand fällt eine Karte herunter. Niemand sieht, welche.
      en: Rearhand drops a card. Nobody sees which.
  - { type: announce, by: forehand, game: grand hand }
  - { type: play, by: forehand, card: CA }
  - type: object
    by: forehand
    note:
      de: "Vorhand reklamiert: Hinterhand habe eine Karte zu wenig."
      en: Forehand complains that Rearhand is a card short.
  - { type: play, by: middlehand, card: C7 }
  - type: retrieve-card
    by: rearhand
    note:
      de: Hinterhand hebt die Karte auf, bevor sie zugibt.
      en: Rearhand picks the card up before playing.
  - { type: play, by: rearhand, card: C8 }
expect: { verdict: continue }
