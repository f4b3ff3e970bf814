format: 1
title:
  de: Null angesagt bei gereizten 24
  en: Null announced at a bid of 24
description:
  de: >-
    Vorhand hat 24 gehalten, nimmt den Skat auf, drückt und sagt einen einfachen Null an, der nur 23 zählt. Am Tisch
    gehen die Meinungen auseinander, ob sie nun offen spielen muss und was sonst in die Liste kommt.
  en: >-
    Forehand has held 24, picks up the skat, discards and announces a plain Null, which is worth only 23. The table
    disagrees on whether he must now play it open, and on what else goes on the list.
source:
  de: Regeltrainer, Frage 6
  en: Regeltrainer, question 6
topics: ["null", overbid, announcement]
provenance: { outcome: derived }
edition: 2022
start: { declarer: forehand, bid: 24 }
events:
  - { type: pick-up-skat, by: forehand }
  - { type: discard, by: forehand, count: 2 }
  - type: announce
    by: forehand
    game: "null"
    note:
      de: Vorhand sagt Null an. Gereizt waren 24.
      en: Forehand announces Null. The bid was 24.
expect: { verdict: lost, undetermined: [game, score], options: [choose-game], clauses: [3.6.2] }
