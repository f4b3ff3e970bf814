format: 1
title:
  de: Eine Reaktion, die noch niemand eingeordnet hat
  en: A reaction that nobody has classed yet
description:
  de: >-
    Hinterhand reagiert im ersten Stich eines Grands auf das Ausspiel des Partners. Ob das eine bloße Geste, belangloses
    Gerede oder ein Hinweis war, hat der Schiedsrichter noch nicht festgestellt.
  en: >-
    In the first trick of a Grand, Rearhand reacts to his partner's lead. The referee has not yet found whether it was a
    mere gesture, idle talk or a hint.
source:
  de: SkGE 263-2006, unsere Abwandlung
  en: SkGE 263-2006, our variant
topics: [conduct, procedure]
provenance: { outcome: derived, variant: true }
edition: 2006
table: 4
start: { declarer: middlehand, bid: 40, game: grand }
events:
  - { type: play, by: forehand, card: DQ }
  - { type: play, by: middlehand, card: DA }
  - type: remark
    by: rearhand
    note:
      de: Hinterhand reagiert. Wie genau, ist noch zu klären.
      en: Rearhand reacts. Just how is still to be found out.
expect: { status: depends, undetermined: [verdict] }
