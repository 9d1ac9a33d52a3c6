# The IMAP server of a mail address, proposed by `init`. For any other domain it proposes imap.DOMAIN.
servers:
  googlemail.com: imap.gmail.com
  gmx.ch: imap.gmx.net
  gmx.de: imap.gmx.net
  gmx.at: imap.gmx.net
  bluewin.ch: imaps.bluewin.ch
  t-online.de: secureimap.t-online.de
  posteo.de: posteo.de
  posteo.net: posteo.de
  icloud.com: imap.mail.me.com
  me.com: imap.mail.me.com
  # Proton Mail Bridge, on port 1143
  proton.me: 127.0.0.1
  protonmail.com: 127.0.0.1
  protonmail.ch: 127.0.0.1
  pm.me: 127.0.0.1
  yahoo.com: imap.mail.yahoo.com
  yahoo.de: imap.mail.yahoo.com
  yahoo.fr: imap.mail.yahoo.com

# These take no password over IMAP, under whichever country's ending.
without_passwords: [outlook, hotmail, live, msn]
