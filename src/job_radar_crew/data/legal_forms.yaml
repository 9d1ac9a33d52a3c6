# The legal forms of companies, as they are written. A last dot may be left out, and a space may follow any dot.
# Stored marks hold employers' names without these, so a new form needs a migration that makes the marks again.

usual: >-
  AG GmbH gGmbH mbH GesmbH Ges.m.b.H. KG KGaA OHG GbR UG SE eG e.G. e.V. e.K. AöR KdöR PartG mbB Genossenschaft
  Aktiengesellschaft SA S.A. SAS S.A.S. SASU SARL Sarl Sàrl S.A.R.L. S.à.r.l. EURL SNC SCOP Cie. Sagl Srl S.r.l. SpA S.p.A. S.L.
  BV B.V. NV N.V. AB ApS Oy Oyj Ltd. Limited LLC L.L.C. LLP plc Plc Inc. Incorporated Corp. Corporation Co. Pty. Pte.
# These are other words too ("1. OG", "Company Secretary"). They count only at the end of what is known to be a name.
doubtful: OG eV eK AS ASA SL LP Company haftungsbeschränkt
# No legal forms, but as sure a sign that a name is a company's.
groups: Group Groupe Gruppe Holding Stiftung
