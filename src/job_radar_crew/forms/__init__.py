"""What an application needs beside letter and CV: answers for its form, short mails, and the interview."""
