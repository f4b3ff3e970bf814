format: 1
title:
  de: Der Alleinspieler will doch lieber einpassen
  en: The declarer would rather pass the deal in
description:
  de: >-
    Mittelhand bekommt das Spiel bei 18 und merkt dann, dass der vermeintliche Kreuz-Bube ein König ist. Mittelhand will
    das Spiel einpassen.
  en: >-
    Middlehand wins the auction at 18, and then sees that what he took for the jack of clubs is a king. He wants to pass
    the deal in.
source:
  de: Eigenes Beispiel zu ISkO 3.3.8
  en: Our own example of ISkO 3.3.8
topics: [auction]
provenance: { outcome: derived }
edition: 2022
events:
  - { type: bid, by: middlehand, value: 18 }
  - { type: pass, by: forehand }
  - { type: pass, by: rearhand }
  - type: pass-in
    by: middlehand
    note:
      de: Mittelhand möchte das Gebot zurückziehen.
      en: Middlehand would like to withdraw the bid.
  - { type: object, by: forehand }
expect: { verdict: continue }
