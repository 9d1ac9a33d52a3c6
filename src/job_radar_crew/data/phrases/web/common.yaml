today: {en: Today, de: Heute}
jobs: {en: Jobs, de: Stellen}
applications: {en: Applications, de: Bewerbungen}
efforts: {en: Proof, de: Nachweis}
runs: {en: Runs, de: Läufe}
pages: {en: Pages, de: Seiten}
skip: {en: Skip to the content, de: Zum Inhalt springen}

save: {en: Save, de: Speichern}
cancel: {en: Cancel, de: Abbrechen}
close: {en: Close, de: Ausblenden}
undo: {en: Undo, de: Rückgängig}
back: {en: Go back, de: Zurück}
refresh: {en: Refresh, de: Neu laden}
previous: {en: Previous page, de: Vorherige Seite}
next: {en: Next page, de: Nächste Seite}
more_pages: {en: More pages, de: Weitere Seiten}
running: {en: The radar is at work …, de: Der Radar arbeitet …}
no_price: {en: no price, de: ohne Preis}
recorded:
  en: The answers were recorded for the sample day. No model was asked.
  de: Die Antworten wurden für den Beispieltag aufgezeichnet. Kein Modell wurde gefragt.

# Unicode date patterns.
day: {en: "d\_MMM\_y", de: "d.\_LLL\_y"}
long_day: {en: "EEEE, d MMMM", de: "EEEE, d. MMMM"}

status_new: {en: Waiting, de: Wartet}
status_filtered: {en: Filtered out, de: Aussortiert}
status_needs_ad: {en: Needs its ad, de: Inserat fehlt}
status_expired: {en: Expired, de: Abgelaufen}
status_skipped: {en: Skipped, de: Übersprungen}
status_hint: {en: Hint, de: Hinweis}
status_waitlist: {en: Waiting list, de: Warteliste}
status_letter: {en: Letter ready, de: Brief bereit}
status_needs_you: {en: Needs you, de: Offene Punkte}
status_error: {en: Error, de: Fehler}
verdict_applied: {en: Applied, de: Beworben}
verdict_not_interested: {en: Not interested, de: Kein Interesse}
verdict_interview: {en: Interview, de: Gespräch}
verdict_rejected: {en: Rejected, de: Absage}
verdict_offer: {en: Offer, de: Zusage}

failed: {en: That did not work, de: Das hat nicht geklappt}
not_found: {en: Nothing here, de: Hier ist nichts}
not_found_text: {en: This address leads to no page or job., de: Diese Adresse führt zu keiner Seite und keiner Stelle.}
typed: {en: "What you typed, so that it is not lost", de: "Ihre Eingabe, damit sie nicht verloren geht"}

sign_in: {en: Sign in, de: Anmelden}
secret: {en: Secret, de: Kennwort}
about_secret:
  en: >-
    Open the link that job-radar serve printed, or enter your DASHBOARD_SECRET. If you have set none, the secret is in
    secrets/dashboard.secret in your radar folder. This device then stays signed in for 30 days.
  de: >-
    Öffnen Sie den Link, den job-radar serve ausgegeben hat, oder geben Sie Ihr DASHBOARD_SECRET ein. Haben Sie keines
    gesetzt, steht das Kennwort in secrets/dashboard.secret in Ihrem Radar-Ordner. Dieses Gerät bleibt dann 30 Tage angemeldet.
secret_wrong: {en: That is not the secret., de: Das Kennwort stimmt nicht.}
secret_locked: {en: Too many tries. Wait a minute., de: Zu viele Versuche. Bitte eine Minute warten.}
