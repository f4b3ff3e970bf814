format: 1
title:
  de: Blick in den Skat, nachdem einer ohne Gebot gepasst hat
  en: A look at the skat, after one player has passed without a bid
description:
  de: >-
    Mittelhand passt, ohne gereizt zu haben. Hinterhand bietet 18, Vorhand hält. Nun sieht Hinterhand in den Skat,
    obwohl das Reizen noch läuft. Zu klären ist, wer jetzt noch reizen darf. Den Ablauf haben wir nach der Auslegung des
    Gerichts gestellt.
  en: >-
    Middlehand passes without having bid. Rearhand bids 18, and Forehand holds. Then Rearhand looks at the skat although
    the auction is still open. The question is who may still bid. We staged the events after the court's interpretation.
source:
  de: Skatgericht zu ISkO 3.3.9, wiedergegeben auf grand-ouvert75.de.tl
  en: Skatgericht on ISkO 3.3.9, as reported on grand-ouvert75.de.tl
topics: [auction, skat]
provenance: { outcome: court }
edition: 2006
events:
  - type: pass
    by: middlehand
    note:
      de: Mittelhand passt, bevor ein Gebot gefallen ist.
      en: Middlehand passes before any bid is made.
  - { type: bid, by: rearhand, value: 18 }
  - { type: hold, by: forehand }
  - type: look-at-skat
    by: rearhand
    note:
      de: Hinterhand sieht in den Skat. Das Reizen ist noch nicht zu Ende.
      en: Rearhand looks at the skat. The auction is not over.
  - { type: object, by: forehand }
expect: { verdict: continue, barred: [middlehand, rearhand], orders: [restart-bidding], clauses: [3.3.9] }
