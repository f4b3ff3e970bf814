import { catalogue } from '../i18n.ts';

export const t = catalogue(
  {
    untitled: 'Fall ohne Titel',
    intro:
      'Sie erhalten einen Link, den Sie weitergeben oder in einen Artikel einbetten können. Ein Konto brauchen Sie nicht.',
    terms: [
      'Wer den Link hat, sieht den ganzen Fall, auch Notizen, Frage und erwartete Entscheidung.',
      'Was veröffentlicht ist, ändert sich nicht mehr. Korrekturen veröffentlichen Sie als neue Fassung.',
      'Sie können den Fall jederzeit zurückziehen.',
    ],
    publish: 'Jetzt veröffentlichen',
    publishSeparately: 'Als eigenen Fall veröffentlichen',
    revise: (revision: number) => `Als Fassung ${revision} veröffentlichen`,
    working: 'Einen Moment …',
    retry: 'Erneut versuchen',
    unreachable: 'Der Server ist nicht erreichbar. Bitte prüfen Sie die Verbindung.',
    draftStays: 'Ihr Entwurf bleibt erhalten.',
    current: (revision: number) => `Fassung ${revision} ist veröffentlicht und entspricht Ihrem Entwurf.`,
    changed: (revision: number) =>
      `Ihr Entwurf weicht von Fassung ${revision} ab. Eine neue Fassung bekommt einen neuen Link; bisherige Links zeigen weiter die bisherige.`,
    withdrawn: 'Der Fall ist zurückgezogen. Seine Links zeigen ihn nicht mehr.',
    copied:
      'Dieser Entwurf ist die Kopie eines veröffentlichten Falls. Stammt er von Ihnen? Mit Ihrem Schlüssel können Sie ihm eine neue Fassung geben.',
    otherKey: 'Dieser Schlüssel gehört zu einem anderen Fall. Sie finden ihn jetzt unter „Meine Veröffentlichungen“.',
    share: 'Teilen und einbetten',
    libraryMoves:
      'Der Link eines Bibliotheksfalls bleibt gültig, zeigt aber immer, wie Skatfall heute entscheidet. Soll sich unter Ihrem Artikel nichts ändern, veröffentlichen Sie eine Kopie.',
    key: 'Ihr Schlüssel',
    keyAdvice:
      'Nur mit dem Schlüssel lässt sich der Fall ändern oder zurückziehen. Er liegt in diesem Browser. Sichern Sie ihn als Datei, auch für andere Geräte, und geben Sie ihn nicht weiter.',
    keyNotStored: 'Der Browser konnte den Schlüssel nicht speichern. Sichern Sie ihn jetzt als Datei.',
    keyFile: 'Schlüssel',
    saveKey: 'Schlüssel sichern',
    loadKey: 'Schlüssel laden',
    noKeyFile: (name: string) => `„${name}“ ist keine Schlüsseldatei von Skatfall.`,
    withdraw: 'Zurückziehen',
    withdrawWarning:
      'Alle Fassungen werden gelöscht, auch in Artikeln, die sie einbetten. Das lässt sich nicht rückgängig machen.',
    withdrawForGood: 'Endgültig zurückziehen',
    cancel: 'Abbrechen',
    own: 'Meine Veröffentlichungen',
    ownLead:
      'Die Fälle, deren Schlüssel in diesem Browser liegt. Von einem anderen Gerät holen Sie einen Fall mit seiner Schlüsseldatei.',
    none: 'Hier ist noch nichts. Öffnen Sie einen Fall im Editor und wählen Sie „Veröffentlichen“.',
    revision: (revision: number) => `Fassung ${revision}`,
    openInEditor: 'Im Editor öffnen',
  },
  {
    untitled: 'Untitled case',
    intro: 'You get a link to pass on, or to embed in an article. You need no account.',
    terms: [
      'Anyone with the link sees the whole case, including notes, question and expected ruling.',
      'What is published never changes. You publish corrections as a new revision.',
      'You can withdraw the case at any time.',
    ],
    publish: 'Publish now',
    publishSeparately: 'Publish as a separate case',
    revise: (revision) => `Publish as revision ${revision}`,
    working: 'One moment …',
    retry: 'Try again',
    unreachable: 'The server cannot be reached. Please check your connection.',
    draftStays: 'Your draft is kept.',
    current: (revision) => `Revision ${revision} is published, and matches your draft.`,
    changed: (revision) =>
      `Your draft differs from revision ${revision}. A new revision gets a new link; existing links keep showing what they show now.`,
    withdrawn: 'The case is withdrawn. Its links no longer show it.',
    copied: 'This draft is a copy of a published case. Is it yours? With your key you can give it a new revision.',
    otherKey: 'This key belongs to another case. You now find that under “My publications”.',
    share: 'Share and embed',
    libraryMoves:
      'A library case’s link is permanent, but always shows how Skatfall rules today. If nothing may change under your article, publish a copy.',
    key: 'Your key',
    keyAdvice:
      'Only the key lets you revise or withdraw the case. It is kept in this browser. Save it as a file, for other devices too, and do not pass it on.',
    keyNotStored: 'The browser could not store the key. Save it as a file now.',
    keyFile: 'key',
    saveKey: 'Save key',
    loadKey: 'Load key',
    noKeyFile: (name) => `“${name}” is not a Skatfall key file.`,
    withdraw: 'Withdraw',
    withdrawWarning: 'All revisions are deleted, also from articles that embed them. This cannot be undone.',
    withdrawForGood: 'Withdraw for good',
    cancel: 'Cancel',
    own: 'My publications',
    ownLead: 'The cases whose key is in this browser. To bring one over from another device, load its key file.',
    none: 'Nothing here yet. Open a case in the editor and choose “Publish”.',
    revision: (revision) => `Revision ${revision}`,
    openInEditor: 'Open in the editor',
  },
);
