package ${name};
