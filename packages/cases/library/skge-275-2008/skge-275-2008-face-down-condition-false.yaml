format: 1
title:
  de: "Null: verdeckt hingeworfen, die Herz sind verteilt"
  en: "Null: thrown face down, and the hearts are split"
description:
  de: >-
    Der Alleinspieler wirft im Null sein Blatt verdeckt hin und gibt sich für den Fall geschlagen, dass ein Gegenspieler
    vier Herz hat. Jeder hat zwei. Die Karten haben wir gewählt.
  en: >-
    In Null the declarer throws his hand down face down, and admits defeat in case one defender has four hearts. Each
    has two. We chose the cards.
source:
  de: SkGE 275-2008, Abwandlung des Gerichts
  en: SkGE 275-2008, the court's variant
topics: ["null", claims]
provenance: { outcome: court, variant: true, overtaken: true }
edition: 2006
table: 4
cards:
  forehand: HQ H9
  middlehand: HA HK
  rearhand: HJ HT H8 H7
start: { declarer: rearhand, game: "null" }
events:
  - type: throw-cards
    by: rearhand
    face: down
    claim: { lostIf: { seat: a-defender, suit: hearts, min: 4 } }
    note:
      de: "Hinterhand wirft verdeckt hin: verloren, falls vier Herz beisammen sitzen."
      en: "Rearhand throws in face down: lost, if four hearts sit together."
expect: { verdict: continue, orders: [take-cards-back] }
