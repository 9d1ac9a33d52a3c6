# What people write in the result and method columns of applications.csv. Case, accents and punctuation do not count.
# A cell that says more than one of these, or none, also stays as the note.
open: ["", open, applied, sent, pending, waiting, offen, noch offen, beworben, gesendet, hängig, ausstehend, ouvert, en cours, en attente, en suspens, envoyé, envoyée]
interview: [interview, interviews, interviewing, interviewed, invited, invitation, gespräch, vorstellungsgespräch, bewerbungsgespräch, erstgespräch, zweitgespräch, telefoninterview, einladung, eingeladen, entretien, entrevue, convoqué, convoquée]
rejected: [rejected, rejection, declined, unsuccessful, turned down, not selected, not successful, negative, absage, abgesagt, abgelehnt, negativ, nicht berücksichtigt, besetzt, refus, refusé, refusée, rejeté, rejetée, négatif, non retenu, non retenue, pas retenu, pas retenue]
offer: [offer, hired, accepted, angebot, zusage, anstellung, angestellt, eingestellt, offre, engagé, engagée, engagement]
withdrawn: [withdrawn, withdrew, offer declined, declined offer, declined the offer, i declined, zurückgezogen, selbst abgesagt, selber abgesagt, angebot abgelehnt, retiré, retirée, offre refusée, offre déclinée]
# With one of these, the cell names what has not happened, or only may.
doubt: ["no", not, without, awaiting, waiting, expected, maybe, probably, kein, keine, keinen, nicht, ohne, warte, warten, erwartet, vielleicht, evtl, wohl, pas, aucun, aucune, sans, attente, peut être]

written: [written, schriftlich, elektronisch, écrit, mail, email, online, en ligne]
phone: [phone, by phone, telephone, call, called, tel, telefon, telefonisch, telefonat, anruf, téléphonique, appel]
in_person: [in person, visit, walk in, persönlich, vorsprache, besuch, vor ort, en personne, visite, sur place]
