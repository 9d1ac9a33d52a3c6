# The `config.fingerprint` of every key that earlier releases packaged. A user's copy of one is no edit.
0.1.0: >-
  fd142fd7 936ed3d7 6e3ab58b 11b5fccf a24bfa1e 373b4806 29b13295 31443516 a5bace8e 8320411f c4c7167f 9d53ff2e
  e1fd020e 4f29c4ac 256609c0 99bf9b4c 86c06ec3 1f1fc852 ce6079f9 d9996128 6b767a55 844a6ad6 d0162b70 a990425c
  dfa72f40 f5d4ef7d 650e45f3 0241d549 3f0fc6fe be1a9858 9c984f48 e18b4a84 ced4512e d609d04e 17cba50f f431119a
  f5f5aa12 245b843d 089b095a dddeb1ea 4dbbeb24 be7e2509 2d10b8e7 6a3953b9 725afd0e 823d1f3a b204b295 64042c88
  e88cdc92 4701eaab 1a93cc1b cef16952 e7f626b6 1fe45bf5 d28a2d13 fd48ccde af7562c9 1901d131
