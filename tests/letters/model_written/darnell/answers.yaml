# Model-written: a capable model's answers to the real prompts. Applicant and ad are invented.
match:
  state: open
  needs:
  - ad: A19
    cv: [C25, C7, C8, C12, C14]
  - ad: A20
    cv: [C23]
  - ad: A21
    cv: []
  - ad: A11
    cv: [C12, C16]
  - ad: A12
    cv: [C9, C16, C23]
  - ad: A24
    cv: [C30]
  partly: [A20, A11, A24]
  criteria: {role: met, location: met, workload: met, pay: met}
  risks: ['No spokesperson, on-camera or WCAG experience shown', 'Only the upper salary range reaches $90,000']
  reason: Degree, budget and campaign experience fit, but two minimum qualifications remain largely unproven.
  score: 6
research:
  facts: [A9, A13]
  contact: Marguerite Hollenbach
  contact_line: A28
  asks:
  - {kind: reference, line: A4, value: 27-004}
write:
  paragraphs: ['Alder Run has seven branches and 190,000 cardholders, and part of this job is winning back the ones who''ve
      drifted away [R1, R2]. That''s the part that caught my eye. I''ve spent ten years in email, retention and local campaigns,
      so giving people a reason to return is familiar work [C5]. A library has the unusual advantage that borrowing the
      merchandise is encouraged.', 'The story I''d tell you first comes from Tolliver & Finch Home Goods, the 24-store retailer
      where I run email and SMS for 410,000 subscribers [C7, C9]. In 2024, I relaunched our loyalty program, and the repeat
      purchase rate rose from 29% to 34% [C11]. A library card isn''t a loyalty card, but both raise the question of what
      makes someone use it again. I''d like to work on that question for your inactive patrons [R2]. I write my own copy
      and pull my own numbers, which should come in handy when it''s time to present quarterly results to your trustees
      [C5, A16].', 'Your mix of newsletters, direct mail and social media is familiar ground, too [A12, C16, C23]. At Scioto
      Bend Credit Union, I planned direct mail, paid social and branch campaigns for 58,000 members [C14, C16]. I wrote
      an auto refinance campaign there that brought in $6.1M in loans, despite the subject being auto refinancing [C17].
      I also handled member communications during the 2020 branch closures [C19]. That experience would help me with both
      a card registration drive and the days when patrons simply need clear news about their branch.', 'Then there''s keeping
      it all running. In my current role, I manage a $380K annual budget, one coordinator and two freelancers, a useful
      footing for your roughly $300,000 budget and three employees [C12, A11, A15]. Outside work, I''ve been the volunteer
      newsletter editor at Southgate Corner Food Pantry since 2021, so writing for a community organization is already part
      of my life [C30].', 'I''d love to talk about what you know of the cardholders who''ve gone quiet, and which of them
      we might invite back first.']
review:
  verdicts: {'1': ok, '2': ok, '3': ok, '4': ok, '5': ok, '6': ok, '7': ok, '8': ok, '9': ok, '10': ok, '11': ok, '12': ok,
    '13': ok, '14': ok, '15': ok, '16': ok, '17': ok, '18': ok}
  findings: []
