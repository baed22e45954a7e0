- term: repository
  core: true
  en: a project folder that keeps the history of its changes
  ko: 파일과 그 변경 이력을 함께 보관하는 프로젝트 폴더
  aliases: [repo, 저장소, 리포지토리, 레포지토리, 리포지터리, 레포]
  everyday: [repository, 저장소]
  cues: [git, GitHub, GitLab, commit, clone, branch, private repository, public repository,
         remote repository, 깃허브, 커밋, 브랜치, 클론, 원격 저장소, 비공개 저장소, 공개 저장소]
  unless: [repository pattern, repository class, 로컬 스토리지, 이미지 저장소, 파일 저장소]

- term: commit
  core: true
  en: a saved snapshot of your project that you can go back to
  ko: 나중에 되돌아올 수 있게 프로젝트의 지금 모습을 저장해 둔 기록
  aliases: [커밋]
  everyday: [commit]
  cues: [git, GitHub, branch, push, staged, hash, repo, repository, commit message, first commit,
         last commit, latest commit, new commit, commit the change, commit these changes,
         commit your changes, 브랜치, 푸시, commit했어요, commit할게요]
  unless: [commit to a plan, commit to buying, commit to paying, commit fraud, transaction]

- term: branch
  core: true
  en: a separate line of work that leaves the original untouched
  ko: 원본을 건드리지 않고 따로 작업할 수 있게 나눈 갈래
  aliases: [브랜치]
  everyday: [branch]
  cues: [git, GitHub, commit, merge, push, repo, repository, pull request, PR, rebase,
         feature branch, default branch, current branch, master branch, on main, 커밋, 머지, 푸시,
         깃허브]
  unless: [store branch, bank branch, branch office, branch manager, branch location, else branch,
           if branch]

- term: merge
  core: true
  en: to combine changes from two lines of work into one
  ko: 따로 작업한 변경 내용을 하나로 합치는 일
  aliases: [머지, 병합]
  everyday: [merge, 머지, 병합]
  cues: [git, GitHub, branch, commit, pull request, PR, rebase, into main, to main, into master,
         브랜치, 커밋, 깃허브, 풀 리퀘스트, main에, main으로]
  unless: [mail merge, merge cells, store branch, 머지않아, 셀 병합]

- term: push
  core: true
  en: to send your saved changes to the project's online copy
  ko: 내 컴퓨터에 저장한 변경 기록을 온라인 보관소로 올리는 일
  aliases: [푸시, 푸쉬]
  everyday: [push, 푸시, 푸쉬]
  cues: [git, GitHub, GitLab, commit, branch, repo, repository, to origin, push to main,
         push your changes, push the changes, push the code, 깃허브, 커밋, 브랜치, 원격 저장소]
  unless: [push notification, push back, web push, db push, 푸시 알림, 푸쉬 알림, 푸시 메시지,
           웹 푸시]

- term: pull
  core: true
  en: to bring the newest changes from the project's online copy
  ko: 온라인 보관소의 최신 변경 내용을 내 컴퓨터로 받아 오는 일
  aliases: [풀 받기]
  everyday: [pull]
  cues: [git, commit, rebase, from GitHub, from origin, from main, from the remote,
         pull the latest changes, pull the latest code, pull before pushing, 깃허브, 커밋, 브랜치,
         원격 저장소]
  unless: [pull up, pull out, pull data, docker pull, env pull, db pull, pull to refresh]

- term: clone
  core: true
  en: to copy a project and its whole history to your computer
  ko: 프로젝트를 변경 이력까지 통째로 내 컴퓨터에 복사하는 일
  aliases: [클론]
  everyday: [clone, 클론]
  cues: [git, GitHub, GitLab, repo, repository, SSH, fresh clone, 깃허브, 저장소, 레포, 리포지토리]
  unless: [a clone of, deep clone, 클론 코딩]

- term: .gitignore
  core: true
  en: a list of files to keep out of the project's saved history
  ko: 변경 이력에 넣지 않을 파일을 적어 두는 목록
  aliases: [gitignore, 깃이그노어]
