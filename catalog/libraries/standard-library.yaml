library: standard-library
note: What comes with each language, apart from the network. The commands that it starts are judged by themselves.
python:
  [__future__, abc, annotationlib, argparse, array, ast, asynchat, asyncio, asyncore, atexit, base64, bdb, binascii,
   bisect, builtins, bz2, cProfile, calendar, cgi, cgitb, cmath, cmd, code, codecs, codeop, collections, colorsys,
   compileall, compression, concurrent, configparser, contextlib, contextvars, copy, copyreg, crypt, csv, ctypes,
   curses, dataclasses, datetime, dbm, decimal, difflib, dis, distutils, doctest, email, encodings, ensurepip, enum,
   errno, faulthandler, fcntl, filecmp, fileinput, fnmatch, fractions, functools, gc, getopt, getpass, gettext, glob,
   graphlib, grp, gzip, hashlib, heapq, hmac, html, http.HTTPStatus, http.cookies, imaplib, imp, importlib, inspect,
   io, ipaddress, itertools, json, keyword, linecache, locale, logging, lzma, mailbox, mailcap, marshal, math,
   mimetypes, mmap, modulefinder, msvcrt, multiprocessing, netrc, nntplib, nt, ntpath, numbers, operator, optparse,
   os, pathlib, pdb, pickle, pickletools, pipes, pkgutil, platform, plistlib, poplib, posix, posixpath, pprint,
   profile, pstats, pty, pwd, py_compile, pyclbr, pydoc, pyexpat, queue, quopri, random, re, readline, reprlib,
   resource, rlcompleter, runpy, sched, secrets, select, selectors, shelve, shlex, shutil, signal, site, smtpd,
   sqlite3, ssl, stat, statistics, string, stringprep, struct, subprocess, symtable, sys, sysconfig, syslog, tabnanny,
   tarfile, telnetlib, tempfile, termios, textwrap, threading, time, timeit, tkinter, token, tokenize, tomllib, trace,
   traceback, tracemalloc, tty, turtle, types, typing, unicodedata, unittest, urllib.error, urllib.parse, uuid, venv,
   warnings, wave, weakref, webbrowser, winreg, winsound, xml, zipapp, zipfile, zipimport, zlib, zoneinfo]
javascript:
  ["@std", assert, async_hooks, buffer, bun, "bun:sqlite", "bun:test", child_process, console, constants, crypto, dns,
   events, fs, module, os, path, perf_hooks, process, querystring, readline, sqlite, stream, string_decoder, test,
   timers, tty, url, util, v8, vm, worker_threads, zlib]
ruby:
  [English, base64, benchmark, bundler, csv, date, digest, english, erb, etc, fileutils, find, io, json, logger,
   open3, optparse, ostruct, pathname, pp, psych, rake, rbconfig, securerandom, set, shellwords, stringio, tempfile,
   time, timeout, tmpdir, uri, yaml]
calls:
  - {does: stays_local}
