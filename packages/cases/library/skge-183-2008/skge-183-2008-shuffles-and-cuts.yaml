format: 1
title:
  de: Derselbe Spieler mischt und hebt ab
  en: One player both shuffles and cuts
description:
  de: >-
    Der Kartengeber hat den Arm in Gips, deshalb mischt Hinterhand für ihn. Anschließend hebt Hinterhand auch noch
    selbst ab und pocht darauf, dass ihr das zustehe. Die anderen beanstanden es. Das Gericht äußert sich nur dazu, ob
    beides zusammen erlaubt ist; die Folge für dieses Spiel haben wir abgeleitet.
  en: >-
    The dealer's arm is in plaster, so Rearhand shuffles for him. Rearhand then cuts as well, and insists that this is
    his right. The others object. The court says only whether one player may do both; what follows for this deal is our
    inference.
source:
  de: SkGE 183-2008
  en: SkGE 183-2008
topics: [dealing]
provenance: { outcome: derived }
edition: 2006
table: 4
events:
  - type: deal-fault
    by: rearhand
    fault: shuffler-cuts
    note:
      de: Hinterhand mischt für den Kartengeber und hebt dann selbst ab.
      en: Rearhand shuffles for the dealer, then cuts.
  - type: object
    by: forehand
    note:
      de: Vorhand widerspricht, bevor sie Karten aufnimmt.
      en: Forehand objects before taking up any cards.
expect: { verdict: redeal } # our verdict: the court says only that he may not do both
