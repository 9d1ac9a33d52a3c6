# What people write in the result column of applications.csv.
open: ["", open, applied, sent, pending, waiting, offen, noch offen, beworben, gesendet, hängig, ausstehend, ouvert, en cours, en attente, en suspens, envoyé, envoyée]
interview: [interview, invited, invitation, gespräch, vorstellungsgespräch, einladung, eingeladen, entretien]
rejected: [rejected, rejection, declined, absage, abgesagt, abgelehnt, refus, refusé, refusée, négatif, négative]
offer: [offer, hired, accepted, angebot, zusage, anstellung, angestellt, eingestellt, offre, engagé, engagée, engagement]
withdrawn: [withdrawn, zurückgezogen, retiré, retirée]
