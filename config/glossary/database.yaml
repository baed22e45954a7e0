- term: database
  core: true
  en: an organised store where an app keeps its information
  ko: 앱의 정보를 정리해 보관하고 찾아 쓸 수 있게 한 곳
  aliases: [DB, 데이터베이스, 디비]

- term: schema
  core: true
  en: the plan for what data is stored and how it is organised
  ko: 어떤 데이터를 어떤 모양으로 저장할지 정한 설계도
  aliases: [스키마, database schema, DB schema]
  everyday: [schema, 스키마]
  cues: [database, DB, table, column, migration, SQL, Prisma, Drizzle, Supabase, Postgres,
         데이터베이스, 테이블, 컬럼, 마이그레이션]
  unless: [schema.org, schema markup, Zod, 스키마 마크업]

- term: migration
  core: true
  en: a recorded step that changes how stored data is organised
  ko: 데이터 저장 구조를 바꾸는 과정을 단계별로 적어 둔 기록
  aliases: [마이그레이션]
  everyday: [migration, 마이그레이션]
  cues: [database, DB, schema, SQL, Prisma, Drizzle, Supabase, migration file, run the migration,
         apply the migration, applied the migration, 데이터베이스, 스키마, 테이블, 컬럼,
         마이그레이션 파일, migration adds, migration creates, new migration, 마이그레이션을 적용,
         마이그레이션을 실행]
  unless: [migration from, migration guide, bird migration]

- term: query
  core: true
  en: an instruction to find or change stored data
  ko: 저장된 데이터를 찾거나 바꿔 달라고 보내는 명령
  aliases: [쿼리, SQL query, database query]
  everyday: [query, 쿼리]
  cues: [database, DB, SQL, Postgres, Supabase, Prisma, slow query, 데이터베이스, 테이블, 컬럼,
         조회, index, query returns, run the query, 인덱스, 쿼리가 느려요, 쿼리가 느리면]
  unless: [customer query, support query, search query, React Query, TanStack Query, 검색 쿼리,
           customer queries]

- term: table
  en: a set of stored records of one kind, laid out like a spreadsheet
  ko: 같은 종류의 데이터를 엑셀 시트처럼 모아 저장하는 곳
  aliases: [database table, 테이블]
  everyday: [table, 테이블]
  cues: [SQL, Postgres, Prisma, schema, migration, foreign key, primary key, RLS,
         row-level security, 스키마, 마이그레이션, 쿼리, 외래 키, users table, orders table,
         products table, bookings table, posts table, messages table, profiles table, 컬럼,
         table in Supabase, table in the database, table in your database, table to the database,
         Supabase table, DB table, table editor, table called, create the table, created the table,
         데이터베이스 테이블, DB 테이블, 테이블을 만들었어요, 테이블을 만들게요, 테이블을 생성,
         테이블에 저장, tables in Supabase]
  unless: [pricing table, table for two, table of contents, book a table, HTML table, table below,
           table component, 테이블 예약, 테이블 번호, 가격 테이블, table number, reserve a table,
           free table, available table, window table, which table, table is free, table is taken,
           comparison table, in a table on, 창가, 빈 테이블, 테이블을 예약, 테이블을 고르면, 인석]

- term: row
  en: one stored record, such as a single customer or order
  ko: 고객 한 명, 주문 한 건처럼 저장된 데이터 한 줄
  aliases: [database row, 레코드]
  everyday: [row, 레코드]
  cues: [database, DB, SQL, Supabase, Postgres, primary key, RLS, migration, 데이터베이스, 테이블,
         쿼리, insert a row, inserts a row, own rows, SQL query]
  unless: [in a row, row of buttons, row of cards, front row, DNS, CNAME, 도메인, seat, top row,
           bottom row, 좌석, per row]

- term: column
  en: one kind of detail that every stored record has, such as name or price
  ko: 이름, 가격처럼 저장된 데이터마다 공통으로 갖는 항목
  aliases: [database column, 컬럼, 칼럼]
  everyday: [column, 컬럼, 칼럼]
  cues: [database, DB, SQL, Supabase, Postgres, Prisma, schema, migration, nullable, foreign key,
         데이터베이스, 스키마, 마이그레이션, 쿼리, 테이블에, SQL query, nullable column,
         column called, column to the table, 컬럼을 추가, 컬럼에]
  unless: [column layout, left column, right column, grid, CSS, 레이아웃, weekly column,
           opinion column, 연재, 칼럼 글, media query, two columns, three columns, 미디어 쿼리]

- term: index
  en: a lookup list that makes stored data faster to search
  ko: 저장된 데이터를 빨리 찾을 수 있게 만들어 두는 색인
  aliases: [database index, 인덱스]
  everyday: [index, 인덱스]
  cues: [database, DB, SQL, Postgres, query, migration, unique index, composite index, 데이터베이스,
         쿼리, 컬럼, 테이블, index on]
  unless: [index.html, index.js, index.ts, index.tsx, index page, z-index, array, Google, 배열,
           search engine, 검색 엔진]

- term: SQL
  en: the language for looking up and changing an app's stored data
  ko: 저장된 데이터를 찾고 바꿀 때 쓰는 언어

- term: CRUD
  en: "the four basic things done with data: create, read, update and delete"
  ko: 데이터를 만들고, 읽고, 고치고, 지우는 네 가지 기본 동작

- term: Postgres
  en: a widely used free program that stores and searches an app's data
  ko: 앱의 데이터를 저장하고 찾아 주는, 널리 쓰이는 무료 프로그램
  aliases: [PostgreSQL, 포스트그레스]

- term: SQLite
  en: a small program that keeps all of an app's data in one file
  ko: 앱의 데이터를 파일 하나에 담아 관리하는 가벼운 프로그램

- term: Redis
  en: a program that holds data in memory so it can be reached very fast
  ko: 데이터를 메모리에 올려 두고 아주 빠르게 꺼내 주는 프로그램
  aliases: [레디스]

- term: primary key
  en: the value that tells one stored record apart from all the others
  ko: 저장된 데이터 하나하나를 구별해 주는 고유한 값
  aliases: [기본 키, 프라이머리 키]
  everyday: [기본 키]
  cues: [ID, UUID, SQL, DB, 테이블, 컬럼, 데이터베이스, 외래 키]

- term: foreign key
  en: a value that links one stored record to another, such as an order to its buyer
  ko: 주문과 주문한 고객처럼 서로 다른 데이터를 이어 주는 값
  aliases: [외래 키]

- term: ORM
  en: a tool for working with stored data in your app's own programming language
  ko: 앱을 만든 프로그래밍 언어로 저장된 데이터를 다루게 해 주는 도구

- term: Prisma
  en: a tool for describing your stored data and using it from your code
  ko: 데이터 구조를 정하고 코드에서 쉽게 읽고 쓰게 해 주는 도구
  aliases: [프리즈마]

- term: seed data
  en: starter records loaded in so that an app does not begin empty
  ko: 앱이 빈 채로 시작하지 않게 미리 넣어 두는 기초 데이터
  aliases: [seed script, seed, 시드 데이터, 시드]
  everyday: [seed, 시드]
  cues: [migration, Prisma, SQL, sample data, test data, 마이그레이션, 샘플 데이터,
         seed the database, seeded the database, seeds the database, seeding the database,
         seed file, 시드 파일]
  unless: [seed funding, random seed, seed packet, garden, 시드 투자, world seed, map seed,
           랜덤 시드]

- term: transaction
  en: a group of data changes that either all happen or do not happen at all
  ko: 전부 성공하거나 전부 취소되도록 하나로 묶은 데이터 변경
  aliases: [database transaction, 트랜잭션]
  everyday: [transaction, 트랜잭션]
  cues: [SQL, atomic, atomically, rollback, roll back, in a single transaction,
         inside a transaction, 롤백, 쿼리, 하나의 트랜잭션, 트랜잭션으로]
  unless: [transaction fee, transaction history, card transaction, blockchain, 블록체인]

- term: constraint
  en: a rule that stored data must obey, such as no two equal email addresses
  ko: 이메일 중복 금지처럼 저장할 데이터가 꼭 지켜야 하는 규칙
  aliases: [unique constraint, 제약 조건]
  everyday: [constraint, 제약 조건]
  cues: [database, SQL, Postgres, column, foreign key, migration, not null, 데이터베이스, 컬럼,
         테이블, 외래 키]
  unless: [time constraint, budget constraint]

- term: connection string
  en: one line with the address and password an app needs to reach its data
  ko: 데이터 보관소에 접속할 주소와 비밀번호를 한 줄로 적은 것
  aliases: [database URL, 연결 문자열, 커넥션 스트링]

- term: UUID
  en: a long ID made so that no two are ever likely to be the same
  ko: 서로 겹칠 일이 거의 없게 만든 긴 고유 번호

- term: upsert
  en: to update a stored record if it exists, or add it if it does not
  ko: 데이터가 이미 있으면 고치고 없으면 새로 넣는 일
  aliases: [업서트]
